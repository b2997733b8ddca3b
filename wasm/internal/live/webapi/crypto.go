//go:build js && wasm

package webapi

import (
	"syscall/js"

	"github.com/tabiya/tabiya/wasm/internal/browser"
)

// These methods implement room.Crypto.

func subtle() js.Value { return js.Global().Get("crypto").Get("subtle") }

// call runs one of SubtleCrypto's methods. The result is undefined if that fails.
func call(method string, done func(js.Value), args ...any) {
	browser.Await(subtle().Call(method, args...), func(result js.Value, _ error) { done(result) })
}

func asBytes(done func(string)) func(js.Value) {
	return func(buffer js.Value) { done(fromBuffer(buffer)) }
}

// algorithm has the members of all three that are used. Each reads only its own.
func algorithm(name string) js.Value {
	return js.ValueOf(map[string]any{"name": name, "namedCurve": "P-256", "hash": "SHA-256"})
}

// withKey gives the key for those bytes. One that cannot be imported is undefined, and fails when it is used.
func (b *Browser) withKey(format, bytes string, kind js.Value, uses []any, done func(key js.Value)) {
	const mostKept = 16
	if key, kept := b.keys[bytes]; kept {
		done(key)
		return
	}
	call("importKey", func(key js.Value) {
		if b.keys == nil || len(b.keys) >= mostKept {
			b.keys = map[string]js.Value{}
		}
		b.keys[bytes] = key
		done(key)
	}, format, toArray(bytes), kind, false, uses)
}

func (*Browser) CanEncrypt() bool { return subtle().Truthy() }

func (*Browser) RandomBytes(n int) string {
	return fromBuffer(js.Global().Get("crypto").Call("getRandomValues", js.Global().Get("Uint8Array").New(n)))
}

func (b *Browser) Derive(secret, info string, n int, done func(string)) {
	hkdf := algorithm("HKDF")
	hkdf.Set("salt", toArray(""))
	hkdf.Set("info", toArray(info))
	b.withKey("raw", secret, hkdf, []any{"deriveBits"}, func(key js.Value) { call("deriveBits", asBytes(done), hkdf, key, 8*n) })
}

func (b *Browser) Encrypt(key, nonce, plain string, done func(string)) {
	b.aes("encrypt", key, nonce, plain, done)
}

func (b *Browser) Decrypt(key, nonce, cipher string, done func(string)) {
	b.aes("decrypt", key, nonce, cipher, done)
}

func (b *Browser) aes(method, key, nonce, data string, done func(string)) {
	gcm := algorithm("AES-GCM")
	gcm.Set("iv", toArray(nonce))
	b.withKey("raw", key, gcm, []any{"encrypt", "decrypt"}, func(key js.Value) { call(method, asBytes(done), gcm, key, toArray(data)) })
}

func (*Browser) NewKey(done func(public, private string)) {
	call("generateKey", func(pair js.Value) {
		if !pair.Truthy() {
			done("", "")
			return
		}
		call("exportKey", func(public js.Value) {
			call("exportKey", asBytes(func(private string) { done(fromBuffer(public), private) }), "pkcs8", pair.Get("privateKey"))
		}, "raw", pair.Get("publicKey"))
	}, algorithm("ECDSA"), true, []any{"sign", "verify"})
}

func (b *Browser) Sign(private, data string, done func(string)) {
	ecdsa := algorithm("ECDSA")
	b.withKey("pkcs8", private, ecdsa, []any{"sign"}, func(key js.Value) { call("sign", asBytes(done), ecdsa, key, toArray(data)) })
}

func (b *Browser) Verify(public, signature, data string, done func(bool)) {
	ecdsa := algorithm("ECDSA")
	b.withKey("raw", public, ecdsa, []any{"verify"}, func(key js.Value) {
		call("verify", func(valid js.Value) { done(valid.Truthy()) }, ecdsa, key, toArray(signature), toArray(data))
	})
}
