// Tells a refusal by the page's Content Security Policy from any other failure.

import { EngineError } from "../../lib/shared/errors.js";

/** A refusal is reported in a task of its own, which may come after the failure that it caused. */
const REPORT_DELAY_MS = 100;

export function policyError(directive: string): EngineError {
  return new EngineError("csp", `This page's Content Security Policy must allow: ${directive}`, { directive });
}

/** Runs `attempt`. If it fails while the policy refuses `url` under `directive`, the error names what to allow. */
export async function underPolicy<T>(directive: string, url: URL, attempt: () => Promise<T>): Promise<T> {
  const source = /^https?:$/.test(url.protocol) ? url.origin : url.protocol;
  let refused = false;
  const listen = (event: SecurityPolicyViolationEvent) => {
    const matches = event.effectiveDirective === directive && `${event.blockedURI}:`.startsWith(source);
    refused ||= matches && event.disposition === "enforce";
  };
  globalThis.addEventListener("securitypolicyviolation", listen);
  try {
    return await attempt();
  } catch (error) {
    await new Promise((resolve) => setTimeout(resolve, REPORT_DELAY_MS));
    throw refused ? policyError(`${directive} ${source === location.origin ? "'self'" : source}`) : error;
  } finally {
    globalThis.removeEventListener("securitypolicyviolation", listen);
  }
}
