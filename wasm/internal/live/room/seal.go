package room

import (
	"encoding/base64"
	"strings"
)

// Crypto is the part of Web Crypto that a room uses. Bytes are held in strings.
// Each function calls done later, with an empty string if it fails.
type Crypto interface {
	// CanEncrypt is false on a page that the browser does not count as secure.
	CanEncrypt() bool
	RandomBytes(n int) string
	// Derive is HKDF with SHA-256.
	Derive(secret, info string, n int, done func(bytes string))
	// Encrypt and Decrypt are AES-GCM.
	Encrypt(key, nonce, plain string, done func(cipher string))
	Decrypt(key, nonce, cipher string, done func(plain string))
	// NewKey, Sign and Verify are ECDSA on P-256 with SHA-256. A public key is an
	// uncompressed point, and a private one is in PKCS #8.
	NewKey(done func(public, private string))
	Sign(private, data string, done func(signature string))
	Verify(public, signature, data string, done func(valid bool))
}

// Sizes in bytes.
const (
	secretSize    = 16
	nameSize      = 16
	cipherKeySize = 32
	nonceSize     = 12
	publicKeySize = 65
	signatureSize = 64
)

func encode(bytes string) string { return base64.RawURLEncoding.EncodeToString([]byte(bytes)) }

// NewSecret returns one for a link.
func NewSecret(c Crypto) string { return encode(c.RandomBytes(secretSize)) }

// A Key signs for one player in one room. It is the public key and then the private, in base64url.
type Key string

// NewKey makes one, or gives an empty one if it cannot.
func NewKey(c Crypto, done func(Key)) {
	c.NewKey(func(public, private string) { done(Key(encode(public + private))) })
}

func (k Key) halves() (public, private string) {
	bytes, _ := base64.RawURLEncoding.DecodeString(string(k))
	cut := min(len(bytes), publicKeySize)
	return string(bytes[:cut]), string(bytes[cut:])
}

// Name is what the key's owner is known by.
func (k Key) Name() string {
	public, _ := k.halves()
	return nameOf(public)
}

// nameOf is the first 128 bits of the point's x. To find another key with the same is as hard as to break this one.
func nameOf(public string) string {
	x := strings.TrimPrefix(public, "\x04")
	return encode(x[:min(len(x), nameSize)])
}

// A cipher seals and opens one room's messages. A sealed message is a nonce and
// then, encrypted, the sender's public key, a signature and the text.
type cipher struct {
	crypto     Crypto
	key, topic string
}

// derive gives the cipher for a secret. Whoever holds other terms ends up in another room.
func derive(c Crypto, secret, terms string, done func(*cipher)) {
	c.Derive(secret, terms, cipherKeySize+nameSize, func(bytes string) {
		if bytes != "" {
			done(&cipher{c, bytes[:cipherKeySize], "tabiya/" + encode(bytes[cipherKeySize:]) + "/"})
		}
	})
}

func (c *cipher) seal(key Key, text string, done func(sealed string)) {
	public, private := key.halves()
	c.crypto.Sign(private, c.topic+text, func(signature string) {
		nonce := c.crypto.RandomBytes(nonceSize)
		c.crypto.Encrypt(c.key, nonce, public+signature+text, func(encrypted string) { done(nonce + encrypted) })
	})
}

// open gives no sender for anything that was not sealed for this room.
func (c *cipher) open(sealed string, done func(from, text string)) {
	cut := min(len(sealed), nonceSize)
	c.crypto.Decrypt(c.key, sealed[:cut], sealed[cut:], func(plain string) {
		const head = publicKeySize + signatureSize
		if len(plain) < head {
			done("", "")
			return
		}
		public, signature, text := plain[:publicKeySize], plain[publicKeySize:head], plain[head:]
		c.crypto.Verify(public, signature, c.topic+text, func(valid bool) {
			if valid {
				done(nameOf(public), text)
			} else {
				done("", "")
			}
		})
	})
}
