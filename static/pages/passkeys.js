// The browser's half of WebAuthn. The server sends and takes binary values as base64url.
import { fetchJson } from "../js/api.js";
import { t } from "../js/words.js";

/** @param {string} text */
const toBytes = (text) => Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));

/** @param {ArrayBuffer} bytes */
const toText = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @param {{id: string}[]} [descriptors] */
const withBinaryIds = (descriptors = []) => descriptors.map((descriptor) => ({ ...descriptor, id: toBytes(descriptor.id) }));

/** @param {string} label */
export async function addPasskey(label) {
  const options = await optionsFrom("api/auth/passkey/register/options");
  const user = { ...options.user, id: toBytes(options.user.id) };
  const publicKey = { ...options, user, excludeCredentials: withBinaryIds(options.excludeCredentials) };
  const credential = await answer(navigator.credentials.create({ publicKey }));
  const made = /** @type {AuthenticatorAttestationResponse} */ (credential.response);
  const response = { clientDataJSON: toText(made.clientDataJSON), attestationObject: toText(made.attestationObject) };
  await fetchJson("api/auth/passkey/register", { label, response });
}

export async function signInWithPasskey() {
  const options = await optionsFrom("api/auth/passkey/options");
  const publicKey = { ...options, allowCredentials: withBinaryIds(options.allowCredentials) };
  const credential = await answer(navigator.credentials.get({ publicKey }));
  const { clientDataJSON, authenticatorData, signature } = /** @type {AuthenticatorAssertionResponse} */ (credential.response);
  const response = { clientDataJSON: toText(clientDataJSON), authenticatorData: toText(authenticatorData), signature: toText(signature) };
  await fetchJson("api/auth/passkey/login", { id: credential.id, response });
}

/** @param {string} url */
async function optionsFrom(url) {
  if (!window.isSecureContext) throw new Error(t("signin-passkey-insecure"));
  if (!window.PublicKeyCredential) throw new Error(t("signin-passkey-unsupported"));
  const { publicKey } = await fetchJson(url, {});
  return { ...publicKey, challenge: toBytes(publicKey.challenge) };
}

/** @param {Promise<Credential | null>} asking */
async function answer(asking) {
  try {
    return /** @type {PublicKeyCredential} */ (await asking);
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (name === "InvalidStateError") throw new Error(t("signin-passkey-exists"), { cause: error });
    if (name === "NotAllowedError") throw new Error(t("signin-passkey-cancelled"), { cause: error });
    throw error;
  }
}
