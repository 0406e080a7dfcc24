typeof document<"u"&&typeof customElements<"u"&&import("./lab-XAALWDAA.js");
