// Connects the address, the text box and dropped files to the checker.

const TYPING_PAUSE_MS = 300;

/** @template {HTMLElement} Kind @param {string} id @param {new () => Kind} kind */
function elementById(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new TypeError(`The page has no ${id}.`);
  return element;
}

class Page {
  verdict = elementById("verdict", HTMLDivElement);
  report = elementById("report", HTMLDivElement);
  box = elementById("text", HTMLTextAreaElement);
  /** @type {Finding[] | Problem | null} */
  result = null;
  /** This counts the inputs, so that a slow check cannot put its verdict beside a later one. */
  turn = 0;

  start() {
    this.offerLanguages();
    this.acceptFiles();
    this.box.addEventListener("input", (event) => {
      const pasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
      this.checkBox(pasted ? 0 : TYPING_PAUSE_MS, pasted);
    });
    elementById("check", HTMLButtonElement).addEventListener("click", () => this.checkBox(0, true));
    addEventListener("hashchange", () => this.checkAddress());
    this.checkAddress();
  }

  offerLanguages() {
    const menu = elementById("language", HTMLSelectElement);
    const offered = Array.from(menu.options, (option) => option.value);
    menu.value =
      navigator.languages.map((tag) => tag.split("-")[0]).find((each) => offered.includes(each)) ?? offered[0];
    const translate = () => {
      document.documentElement.lang = menu.value;
      document.title = `${say("title")} · Fairground`;
      for (const element of document.querySelectorAll("[data-text]")) {
        element.textContent = say(element.getAttribute("data-text") ?? "");
      }
      this.show(this.result);
    };
    menu.addEventListener("change", translate);
    translate();
  }

  acceptFiles() {
    const chooser = elementById("file", HTMLInputElement);
    chooser.addEventListener("change", () => {
      this.checkFiles([...(chooser.files ?? [])]);
      chooser.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files.length) return this.checkFiles([...event.dataTransfer.files]);
      this.box.value = event.dataTransfer?.getData("text") ?? "";
      return this.checkBox(0, true);
    });
  }

  checkAddress() {
    const text = location.hash.slice(1);
    this.box.value = "";
    scrollTo(0, 0);
    void this.check(async () => text, false);
  }

  /** @param {number} delayMs @param {boolean} takeFocus */
  checkBox(delayMs, takeFocus) {
    this.forgetAddress();
    void this.check(() => new Promise((resolve) => setTimeout(() => resolve(this.box.value), delayMs)), takeFocus);
  }

  /** @param {File[]} files */
  checkFiles(files) {
    this.forgetAddress();
    this.box.value = "";
    void this.check(async () => {
      const text = (await Promise.all(files.map(textOfFile))).join("\n");
      if (!text.trim()) throw new Problem("refused.nothing");
      return text;
    }, true);
  }

  /** Otherwise the address would name one receipt while the page showed the verdict on another. */
  forgetAddress() {
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  }

  /** @param {() => Promise<string>} read @param {boolean} takeFocus */
  async check(read, takeFocus) {
    const turn = ++this.turn;
    this.show(null);
    try {
      const text = await read();
      if (turn !== this.turn || !text.trim()) return;
      const findings = await checkText(text);
      if (turn === this.turn) this.show(findings);
    } catch (error) {
      if (turn === this.turn) this.show(error instanceof Problem ? error : new Problem("refused.browser"));
      asProblem(error);
    }
    if (turn === this.turn && takeFocus) {
      this.verdict.focus();
      scrollTo(0, 0);
    }
  }

  /** @param {Finding[] | Problem | null} result */
  show(result) {
    this.result = result;
    this.verdict.replaceChildren();
    this.report.replaceChildren();
    if (result instanceof Problem) {
      this.verdict.append(refusalCard(result));
    } else if (result) {
      this.report.append(...reportSections(result));
      filled(this.verdict, {}, [summaryCard(result), availableCryptography().credit()]);
    }
  }
}

// The games' scripts come after this one, and must register first.
addEventListener("DOMContentLoaded", () => new Page().start());
