// Package live is a game with a friend elsewhere, as one board has it: the
// invitation, and the table that keeps a match in step with the other board.
// Package protocol works out the game, and package room carries its messages.
package live

import (
	"strings"

	"github.com/tabiya/tabiya/wasm/internal/activity"
	"github.com/tabiya/tabiya/wasm/internal/live/room"
	"github.com/tabiya/tabiya/wasm/internal/mqtt"
	"github.com/tabiya/tabiya/wasm/internal/msg"
	"github.com/tabiya/tabiya/wasm/internal/options"
)

// Platform is what a live game needs of a browser.
type Platform interface {
	room.Platform
	// MarkTitle puts text before the tab's title, until restore is called.
	MarkTitle(text string) (restore func())
	// Address is the page's own, with no fragment. DropFragment takes that one out of the address bar, if it is there.
	Address() string
	DropFragment(fragment string)
}

// publicRelays are the game's page's, unless it names others. They promise nothing.
const publicRelays = "wss://broker.emqx.io:8084/mqtt wss://broker.hivemq.com:8884/mqtt " +
	"wss://test.mosquitto.org:8081/mqtt wss://public:public@public.cloud.shiftr.io"

// A Page is what the boards on a page share.
type Page struct {
	Platform Platform

	// invited is the board that answers the invitations in the page's address.
	invited *Service
}

// A Service is one board's way to a friend. It implements activity.Friends.
type Service struct {
	page *Page
	env  *activity.Env
	do   func(action func())
}

// New returns the service of a board whose actions are run by do.
func (p *Page) New(env *activity.Env, do func(action func())) *Service { return &Service{p, env, do} }

// ServiceOf is a board's service.
func ServiceOf(env *activity.Env) *Service { return env.Friends.(*Service) }

// Close comes when the board leaves the page.
func (v *Service) Close() {
	if v.page.invited == v {
		v.page.invited = nil
	}
}

// relays is the addresses of the brokers, parted by spaces.
func (v *Service) relays() string {
	switch o := &v.env.Options; {
	case o.Relay == options.NoRelay:
		return ""
	case o.Relay == "" && o.Standalone:
		return publicRelays
	default:
		return o.Relay
	}
}

func (v *Service) brokers() (brokers []mqtt.Broker) {
	for address := range strings.FieldsSeq(v.relays()) {
		brokers = append(brokers, mqtt.ParseBroker(address))
	}
	return brokers
}

// Hosts names all that a live game connects to.
func (v *Service) Hosts() (hosts msg.List) {
	for _, broker := range v.brokers() {
		hosts = append(hosts, msg.Text(broker.Host()))
	}
	return hosts
}

var (
	errNoRelay  = msg.NewError("live.no-relay")
	errInsecure = msg.NewError("live.insecure")
	errFixed    = msg.NewError("live.fixed")
)

// Hindrance says why no live game can be played at this board, if none can.
func (v *Service) Hindrance() error {
	switch {
	case v.relays() == "":
		return errNoRelay
	case !v.page.Platform.CanEncrypt():
		return errInsecure
	case v.env.Kind().Fixed:
		return errFixed
	}
	return nil
}

// Command implements activity.Friends.
func (v *Service) Command() (command activity.Command, offered bool) {
	return activity.Command{ID: "live.title", Icon: "person", Do: v.setUp}, v.relays() != ""
}
