typeof document<"u"&&typeof customElements<"u"&&import("./lab-GUX5ZMVB.js");
