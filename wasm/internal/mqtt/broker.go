package mqtt

import "strings"

// A Broker is where to connect, and as whom.
type Broker struct{ Address, User, Password string }

// ParseBroker takes the credentials out of an address such as "wss://user:password@host/mqtt".
func ParseBroker(address string) Broker {
	scheme, rest, _ := strings.Cut(address, "//")
	authority, _, _ := strings.Cut(rest, "/")
	at := strings.LastIndex(authority, "@")
	user, password, _ := strings.Cut(authority[:max(at, 0)], ":")
	return Broker{scheme + "//" + rest[at+1:], user, password}
}

// Host is the broker's name, with its port if it has one.
func (b Broker) Host() string {
	_, rest, _ := strings.Cut(b.Address, "//")
	host, _, _ := strings.Cut(rest, "/")
	return host
}
