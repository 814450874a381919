import { type GoodSignature, ToveError, verifyRange, verifySignature } from "../js/browser.js";

const MOST_BYTES_SHOWN = 1000;

/** Quotes a stranger's text, so that it can neither start a line of its own nor hide or reorder ours. */
function quote(text: string): string {
  return JSON.stringify(text).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);
}

function describe({ key, label, comment }: GoodSignature): string {
  return `Good signature by ${label ? quote(label) : key}${comment ? `\nComment: ${quote(comment)}` : ""}`;
}

/** Makes a form run this check, and show its verdict until a field changes. */
function connect(id: string, check: (fields: FormData) => Promise<string>): void {
  const form = document.querySelector<HTMLFormElement>(`#${id}`)!;
  const output = form.querySelector("output")!;
  let turn = 0;
  const show = (text: string, verdict?: string): number => {
    output.textContent = text;
    if (verdict) output.dataset["verdict"] = verdict;
    else delete output.dataset["verdict"];
    return ++turn;
  };

  form.addEventListener("input", () => show(""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const ownTurn = show("Checking…");
    const [text, verdict] = await check(new FormData(form)).then(
      (words) => [words, "good"] as const,
      (error: Error) =>
        error instanceof ToveError && error.code === "rejected"
          ? ([`Rejected: ${error.message}`, "rejected"] as const)
          : ([`Not checked: ${error.message}`, "unusable"] as const),
    );
    if (ownTurn === turn) show(text, verdict);
  });
  form.querySelector("button")!.disabled = false;
}

connect("signature", async (fields) => {
  const good = await verifySignature({
    keys: fields.get("keys") as string,
    signature: fields.get("signature") as File,
    content: fields.get("content") as File,
    context: (fields.get("context") as string) || undefined,
  });
  return good.map(describe).join("\n");
});

connect("range", async (fields) => {
  const bytes = await verifyRange({
    commitment: fields.get("commitment") as string,
    proof: fields.get("proof") as File,
    start: Number(fields.get("start")),
    end: Number(fields.get("end")),
  });
  const text = quote(new TextDecoder().decode(bytes.subarray(0, MOST_BYTES_SHOWN)));
  return `Proven: ${bytes.length} bytes\n${text}${bytes.length > MOST_BYTES_SHOWN ? "…" : ""}`;
});

document.querySelector("#loading")!.remove();
