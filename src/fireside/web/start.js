// Starts the page, or says that this browser is too old for it. Such a browser could not even read
// the modules, so this is a plain script, in the syntax of 2015.

{
  // The newest things that the page cannot do without.
  const styles = ["selector(&)", "selector(:has(a))", "container-type: size", "height: 1dvh"];
  const able =
    "toSorted" in Array.prototype &&
    "HTMLDialogElement" in window &&
    styles.every((style) => CSS.supports(style));
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);

  if (able) {
    const main = document.createElement("script");
    main.type = "module";
    main.src = new URL("main.js", script.src).href;
    document.head.appendChild(main);
  } else {
    const notice = document.createElement("p");
    notice.className = "too-old";
    /** @type {(message: string) => string} */
    const trNoop = (message) => message;
    // biome-ignore format: a comma after the last argument is syntax from 2017.
    const english = trNoop(
      "This browser is too old for Fireside. Please update it, or use another device. Fireside needs iOS or Safari 16.5, Chrome or Edge 112, Firefox 121, or anything newer."
    );
    notice.textContent = english;
    notice.dir = "auto";
    const code = navigator.language.split("-")[0];
    const offered = /** @type {HTMLMetaElement} */ (document.querySelector("[name=languages]"));
    if (offered.content.split(" ").indexOf(code) > 0) {
      fetch(new URL(`locales/${code}.json`, script.src))
        .then((response) => response.json())
        .then((translation) => {
          notice.textContent = translation.messages[english] || english;
        });
    }
    /** @type {HTMLElement} */ (document.getElementById("page")).appendChild(notice);
  }
}
