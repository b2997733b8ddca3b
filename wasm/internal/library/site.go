package library

// A Site is what the browser lends to all the tabs that use one storage key: a
// database of texts, and ways to agree on its use. No method calls back before
// it has returned.
type Site interface {
	// Get gives the text under each key, which is empty where there is none.
	Get(keys []string, done func(texts []string, err error))
	// Scan gives everything whose key starts with prefix, in the keys' order.
	Scan(prefix string, done func(keys, texts []string, err error))
	// Update is one transaction. It reads keys, lets change alter their texts,
	// and writes those that differ. An empty text removes its key.
	Update(keys []string, change func(texts []string), done func(error))

	// Announce sends news to every other user of the site, who hears it by Listen.
	// Empty news says that another tab has written a game of version 1.
	Announce(news string)
	Listen(heard func(news string))
	// Lock asks to be the only holder of name. It calls held with the answer,
	// and again with false if another steals the lock. A closed tab holds none.
	Lock(name string, steal bool, held func(bool)) (release func())
	// Persist says whether the browser has promised not to delete the site's
	// storage, after asking it to if ask is set.
	Persist(ask bool, done func(granted bool))

	Close()
}
