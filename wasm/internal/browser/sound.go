//go:build js && wasm

package browser

import (
	"syscall/js"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/voice"
)

// tone is a note that falls in pitch and dies away. Times are in seconds.
type tone struct{ delay, length, from, to, volume float64 }

var tones = [...][]tone{
	voice.SoundMove:    {{0, 0.07, 320, 130, 0.35}},
	voice.SoundCapture: {{0, 0.05, 620, 200, 0.35}, {0.045, 0.09, 260, 100, 0.4}},
	voice.SoundCheck:   {{0, 0.07, 320, 130, 0.35}, {0.03, 0.18, 880, 860, 0.1}},
	voice.SoundLowTime: {{0, 0.09, 990, 990, 0.12}, {0.14, 0.09, 990, 990, 0.12}},
	voice.SoundEnd:     {{0.15, 0.35, 523, 523, 0.12}, {0.28, 0.5, 392, 392, 0.14}},
	voice.SoundCall:    {{0, 0.16, 659, 659, 0.12}, {0.13, 0.3, 880, 880, 0.12}},
}

// Play synthesises a sound. Browsers allow none before the first click or key.
func (p *Platform) Play(sound voice.Sound) {
	if activation := js.Global().Get("navigator").Get("userActivation"); activation.Truthy() && !activation.Get("hasBeenActive").Bool() {
		return
	}
	play := func(js.Value, error) {
		_ = Try(func() { p.synthesise(tones[sound]) }) // a device without sound stays silent
	}
	// The move is drawn first.
	p.After(50*time.Millisecond, func() {
		// The first AudioContext blocks the page while Chromium starts its audio service.
		// Asking for the default device starts that too, and does not block.
		if p.audio.Truthy() || !js.Global().Get("HTMLMediaElement").Get("prototype").Get("setSinkId").Truthy() {
			play(js.Undefined(), nil)
			return
		}
		Await(js.Global().Get("Audio").New().Call("setSinkId", "default"), play)
	})
}

func (p *Platform) synthesise(notes []tone) {
	if !p.audio.Truthy() {
		context := js.Global().Get("AudioContext")
		if !context.Truthy() {
			return
		}
		p.audio = context.New()
	}
	if p.audio.Get("state").String() != "running" {
		Await(p.audio.Call("resume"), func(js.Value, error) {})
	}
	for _, note := range notes {
		start := p.audio.Get("currentTime").Float() + note.delay
		end := start + note.length
		oscillator, gain := p.audio.Call("createOscillator"), p.audio.Call("createGain")
		oscillator.Set("type", "triangle")
		slide(oscillator.Get("frequency"), note.from, note.to, start, end)
		slide(gain.Get("gain"), note.volume, 0.001, start, end)
		oscillator.Call("connect", gain).Call("connect", p.audio.Get("destination"))
		oscillator.Call("start", start)
		oscillator.Call("stop", end)
	}
}

func slide(parameter js.Value, from, to, start, end float64) {
	parameter.Call("setValueAtTime", from, start)
	parameter.Call("exponentialRampToValueAtTime", to, end)
}
