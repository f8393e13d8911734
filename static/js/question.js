// A choice and Skip post only themselves, so the field need not be filled, and half a password is not sent.
import { ignoreRepeatClicks, onClick } from "./dom.js";
import { post } from "./requests.js";

onClick("[data-answer]", (element) => {
  const { dataset, name, value } = /** @type {HTMLButtonElement} */ (element);
  post(dataset.answer ?? "", { [name]: value });
});

// The next question can take this one's place between the halves of a double click.
ignoreRepeatClicks(".question-card button");
