package cards

// Known reports whether the answers have been read, so that [Deck.State] can be
// trusted. It is for those who need not wait for every supplier.
func (d *Deck) Known() bool { return d.log.ready }
