package fake

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ed25519"
	"crypto/hkdf"
	"crypto/sha256"
	"strings"
)

// These stand in for Web Crypto. Signatures are Ed25519, which needs no randomness, padded to P-256's sizes.

const keyPadding = 65 - 1 - ed25519.PublicKeySize

func (b *Browser) CanEncrypt() bool { return !b.Insecure }

func (b *Browser) RandomBytes(n int) string {
	bytes := make([]byte, n)
	for i := range bytes {
		bytes[i] = byte(b.random.Uint32())
	}
	return string(bytes)
}

func (b *Browser) answer(done func(string), result []byte) {
	b.schedule(0, func() { done(string(result)) }, true)
}

func (b *Browser) Derive(secret, info string, n int, done func(string)) {
	bytes, _ := hkdf.Key(sha256.New, []byte(secret), nil, info, n)
	b.answer(done, bytes)
}

func gcm(key string) cipher.AEAD {
	block, _ := aes.NewCipher([]byte(key))
	aead, _ := cipher.NewGCM(block)
	return aead
}

func (b *Browser) Encrypt(key, nonce, plain string, done func(string)) {
	b.answer(done, gcm(key).Seal(nil, []byte(nonce), []byte(plain), nil))
}

func (b *Browser) Decrypt(key, nonce, encrypted string, done func(string)) {
	var plain []byte
	if aead := gcm(key); len(nonce) == aead.NonceSize() {
		plain, _ = aead.Open(nil, []byte(nonce), []byte(encrypted), nil)
	}
	b.answer(done, plain)
}

func (b *Browser) NewKey(done func(public, private string)) {
	private := ed25519.NewKeyFromSeed([]byte(b.RandomBytes(ed25519.SeedSize)))
	public := "\x04" + string(private[ed25519.SeedSize:]) + strings.Repeat("\x00", keyPadding)
	b.schedule(0, func() { done(public, string(private)) }, true)
}

func (b *Browser) Sign(private, data string, done func(string)) {
	b.answer(done, ed25519.Sign([]byte(private), []byte(data)))
}

func (b *Browser) Verify(public, signature, data string, done func(bool)) {
	valid := ed25519.Verify([]byte(public[1:1+ed25519.PublicKeySize]), []byte(data), []byte(signature))
	b.schedule(0, func() { done(valid) }, true)
}
