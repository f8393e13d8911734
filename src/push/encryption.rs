//! Seals a message so that only the subscribed browser can read it (RFC 8291).

use anyhow::{Context, Result, ensure};
use aws_lc_rs::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use aws_lc_rs::agreement::{self, ECDH_P256, PrivateKey, UnparsedPublicKey};
use aws_lc_rs::error::Unspecified;
use aws_lc_rs::hkdf::{HKDF_SHA256, Salt};
use aws_lc_rs::rand;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;

use crate::model::SubscriptionKeys;

const RECORD_BYTES: u32 = 4096;
/// What is left of the 4,096 bytes that every push service takes.
const MAX_MESSAGE_BYTES: usize = 3993;
const POINT_BYTES: u8 = 65;
const LAST_RECORD: u8 = 2;

/// The body of a request whose `Content-Encoding` is `aes128gcm`. Fails if the keys are not a browser's.
pub fn seal(message: &[u8], keys: &SubscriptionKeys) -> Result<Vec<u8>> {
    let mut salt = [0; 16];
    rand::fill(&mut salt)?;
    seal_with(message, keys, &PrivateKey::generate(&ECDH_P256)?, salt)
}

fn seal_with(
    message: &[u8],
    keys: &SubscriptionKeys,
    own: &PrivateKey,
    salt: [u8; 16],
) -> Result<Vec<u8>> {
    ensure!(
        message.len() <= MAX_MESSAGE_BYTES,
        "the message is too long"
    );
    let theirs: [u8; POINT_BYTES as usize] = decode(&keys.p256dh)?;
    let auth: [u8; 16] = decode(&keys.auth)?;
    let ours = own.compute_public_key()?;
    let purpose: [&[u8]; 3] = [b"WebPush: info\0", &theirs, ours.as_ref()];
    let peer = UnparsedPublicKey::new(&ECDH_P256, theirs);
    let secret = agreement::agree(own, peer, Unspecified, |shared| {
        derive(&auth, shared, &purpose)
    })?;
    let key = derive(&salt, &secret, &[b"Content-Encoding: aes128gcm\0"])?;
    let nonce = derive(&salt, &secret, &[b"Content-Encoding: nonce\0"])?;

    let mut record = [message, &[LAST_RECORD]].concat();
    LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key[..16])?).seal_in_place_append_tag(
        Nonce::try_assume_unique_for_key(&nonce[..12])?,
        Aad::empty(),
        &mut record,
    )?;
    let size = RECORD_BYTES.to_be_bytes();
    Ok([&salt[..], &size, &[POINT_BYTES], ours.as_ref(), &record].concat())
}

/// A shorter output of HKDF is the start of a longer one.
fn derive(salt: &[u8], secret: &[u8], purpose: &[&[u8]]) -> Result<[u8; 32], Unspecified> {
    let mut output = [0; 32];
    let extracted = Salt::new(HKDF_SHA256, salt).extract(secret);
    extracted.expand(purpose, HKDF_SHA256)?.fill(&mut output)?;
    Ok(output)
}

fn decode<const N: usize>(text: &str) -> Result<[u8; N]> {
    let bytes = BASE64.decode(text.trim_end_matches('='))?;
    bytes.try_into().ok().context("a key has the wrong length")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_of_rfc_8291_comes_out_as_printed() {
        let keys = SubscriptionKeys {
            p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4".into(),
            auth: "BTBZMqHH6r4Tts7J_aSIgg".into(),
        };
        let own: [u8; 32] = decode("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw").unwrap();
        let own = PrivateKey::from_private_key(&ECDH_P256, &own).unwrap();
        let salt = decode("DGv6ra1nlYgDCS1FRnbzlw").unwrap();
        let sealed = seal_with(
            b"When I grow up, I want to be a watermelon",
            &keys,
            &own,
            salt,
        );
        assert_eq!(
            BASE64.encode(sealed.unwrap()),
            "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz\
             AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
        );
        let longest = seal(&[0; MAX_MESSAGE_BYTES], &keys).unwrap();
        assert_eq!(longest.len(), RECORD_BYTES as usize);
    }
}
