typeof document<"u"&&typeof customElements<"u"&&import("./lab-TZR7BB4Q.js");
