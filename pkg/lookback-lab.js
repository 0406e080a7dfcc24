typeof document<"u"&&typeof customElements<"u"&&import("./lab-QQJMRGD5.js");
