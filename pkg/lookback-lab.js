typeof document<"u"&&typeof customElements<"u"&&import("./lab-GKH5W4TQ.js");
