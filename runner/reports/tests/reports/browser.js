// What a test does to a page, as a user would.

const all = (selector) => [...document.querySelectorAll(selector)];
const shown = (selector) => all(selector).filter((element) => element.checkVisibility());
const visible = (selector) => shown(selector).map((element) => element.textContent);
const click = (selector, text) => shown(selector).find((element) => element.textContent.includes(text)).click();

function type(text) {
  const input = document.querySelector("input");
  input.value = text;
  input.dispatchEvent(new Event("input"));
}

// Replaces the page with the result as JSON, in hexadecimal so that dumping the DOM escapes none of it.
function report(act) {
  let result;
  try {
    result = act();
  } catch (error) {
    result = String(error);
  }
  const bytes = new TextEncoder().encode(JSON.stringify(result));
  document.body.textContent = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
