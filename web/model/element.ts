// "Your model": bring a model, and search for the history that breaks it.

import "../element/lab.js";
import "../ui/store/offer.js";
import "../workbench/editor/element.js";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { formatter } from "../../lib/shared/format.js";
import { catalogue as elementCatalogue } from "../element/messages/index.js";
import { failure } from "../element/views/failure.js";
import { preload } from "../engine/remote.js";
import { dropped } from "../ui/drop.js";
import { type Catalogue, PageLanguage } from "../ui/language.js";
import { isOfProject } from "./bring.js";
import { en, type Messages } from "./messages/en.js";
import { fr } from "./messages/fr.js";
import { ModelSession } from "./session.js";
import { styles } from "./styles.js";
import { faults, launcher } from "./views/faults.js";
import { history } from "./views/history.js";
import { inputs } from "./views/inputs.js";
import { needs } from "./views/needs.js";
import { applied, repairs } from "./views/repairs.js";
import { start } from "./views/start.js";
import { verdict } from "./views/verdict.js";
import type { ModelView } from "./views/view.js";

const catalogue: Catalogue<Messages> = { en, fr };
const DRAG_EVENTS = ["dragover", "dragleave", "drop"] as const;

export class LookbackModel extends LitElement {
  static override styles = styles;

  readonly #language = new PageLanguage(this);
  readonly #session = new ModelSession(() => this.requestUpdate());
  #hovering = false;
  #hadVerdict = false;

  override connectedCallback(): void {
    super.connectedCallback();
    preload("full");
    // A file that is dropped beside the section would otherwise replace the page, and one on the editor be pasted.
    for (const type of DRAG_EVENTS) addEventListener(type, this.#drag, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of DRAG_EVENTS) removeEventListener(type, this.#drag, true);
  }

  readonly #drag = (event: DragEvent): void => {
    if (this.hidden || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    this.#hovering = event.type === "dragover";
    if (event.type === "drop") void this.#session.open(dropped(event.dataTransfer, isOfProject));
    this.requestUpdate();
  };

  protected override render(): TemplateResult {
    const [session, language] = [this.#session, this.#language.value];
    const view: ModelView = { session, say: catalogue[language], format: formatter(language) };
    const { adoption, search } = session;
    const { plan, report } = search;
    const failed = (thrown: unknown, retry: () => void) =>
      thrown ? failure(thrown, elementCatalogue[language], retry) : nothing;
    return html`<div class="page ${this.#hovering ? "dropping" : ""}" aria-busy=${session.reading}>
      ${start(view)}
      ${failed(session.failure, () => session.retry())}
      ${adoption ? needs(adoption, view) : nothing}
      ${adoption?.inputs.length ? inputs(adoption, view) : nothing}
      ${plan && adoption?.files ? faults(plan, view) : nothing}
      ${applied(view)}
      ${plan && adoption?.files ? launcher(view) : nothing}
      ${failed(search.failure, () => session.read())}
      ${report ? [verdict(report, view), history(report, view), repairs(report, view)] : nothing}
    </div>`;
  }

  protected override updated(): void {
    const heading = this.renderRoot.querySelector<HTMLElement>(".verdict h2");
    // The verdict is below the button that asked for it, and often below the screen.
    if (heading && !this.#hadVerdict && this.shadowRoot?.activeElement?.closest(".launcher")) {
      heading.focus({ preventScroll: true });
      this.renderRoot.querySelector(".launcher")?.scrollIntoView({ block: "start" });
    }
    // A repair takes the verdict away, and with it the button that had the focus.
    if (!heading && this.#hadVerdict && this.#session.applied && !this.shadowRoot?.activeElement) {
      this.renderRoot.querySelector<HTMLElement>(".launcher .button")?.focus();
      this.renderRoot.querySelector(".repaired")?.scrollIntoView({ block: "nearest" });
    }
    this.#hadVerdict = heading !== null;
  }
}

customElements.define("lookback-model", LookbackModel);
