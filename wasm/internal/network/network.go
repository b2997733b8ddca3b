// Package network is what the page needs of a browser to read from another host.
package network

// A Network reads from hosts other than the bundle's. Only a person's wish may set it going.
type Network interface {
	// Stream gets an address, with no cookies and no referrer. If the status is 200, it
	// gives the body to part as that arrives. It calls back later, and never after abort.
	Stream(address string, part func([]byte), done func(Reply)) (abort func())
	// Strings is the list of strings in one field of a JSON object.
	Strings(json []byte, field string) (list []string, found bool)
}

// A Reply says how a request ended.
type Reply struct {
	// Status is HTTP's, or zero if no answer came. A browser does not say why none did.
	Status int
	// Cut is set if the body broke off, and Offline if the device knows that it has no connection.
	Cut, Offline bool
}

// Acting returns a Network whose calls back are actions, which do runs.
func Acting(n Network, do func(action func())) Network { return acting{n, do} }

type acting struct {
	Network
	do func(action func())
}

func (a acting) Stream(address string, part func([]byte), done func(Reply)) (abort func()) {
	return a.Network.Stream(address,
		func(data []byte) { a.do(func() { part(data) }) },
		func(reply Reply) { a.do(func() { done(reply) }) },
	)
}
