package library

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tabiya/tabiya/wasm/internal/opening"
)

// journalPrefix starts the slot in which a writer's last save waits for the
// database. IndexedDB drops a transaction if its tab closes; localStorage has
// taken a text by the time the call returns.
const journalPrefix = "unsaved:"

const retryInterval = 2 * time.Second

// The outbox holds records that are on their way to the database.
type outbox struct {
	library *Library
	local   local
	parcels []*parcel
	// known is what was in each slot when it was last taken in.
	known    map[string]string
	openings *opening.Table
	// unmigrated is why a record of version 1 could not be read, if one could not.
	unmigrated error

	failing     bool
	cancelRetry func()
}

// A parcel is a record, and the slot that holds a copy until it has arrived.
type parcel struct {
	Record
	slot, copy string
	// file is nil for what another tab, or another release, has left.
	file      *File
	journaled bool
	// spared leaves the slot as it is afterwards.
	spared bool
}

// post sends a file's record, in place of any that it has waiting.
func (o *outbox) post(f *File, r Record) {
	o.parcels = slices.DeleteFunc(o.parcels, func(p *parcel) bool { return p.file == f })
	o.retireVersionOne(r.Key)
	p := &parcel{Record: r, slot: journalPrefix + f.writer, copy: r.String() + "\n" + r.text, file: f}
	o.parcels = append(o.parcels, p)
	o.journal(p)
	o.library.request(o.send)
}

func (o *outbox) journal(p *parcel) {
	if p.file != nil && !p.journaled && o.local.set(p.slot, p.copy) {
		p.journaled, o.known[p.slot] = true, p.copy
	}
}

// Flush tries once more to save what has found no room. Call it when the tab
// may be about to close.
func (l *Library) Flush() {
	for _, p := range l.outbox.parcels {
		l.outbox.journal(p)
	}
	l.request(l.outbox.send)
}

// catchUp takes in the journals of other tabs, which may have crashed, and the
// records of version 1.
func (o *outbox) catchUp(finished func()) {
	var old []*parcel
	for _, slot := range o.local.slots() {
		journal, versionOne := strings.HasPrefix(slot, journalPrefix), strings.HasPrefix(slot, VersionOnePrefix)
		if !journal && !versionOne {
			continue
		}
		text := o.local.get(slot)
		if text == o.known[slot] {
			continue
		}
		o.known[slot] = text
		if journal {
			key, record, _ := strings.Cut(text, "\n")
			o.parcels = append(o.parcels, &parcel{Record: readRecord(parseKey(key), record), slot: slot, copy: text})
		} else {
			p := versionOneParcel(slot, text)
			old, o.unmigrated = append(old, p), cmp.Or(o.unmigrated, p.Err)
		}
	}
	if len(old) == 0 {
		o.send(finished)
		return
	}
	o.library.config.Openings(func(openings *opening.Table) {
		spareRecent(old, o.library.now())
		o.openings, o.parcels = openings, append(old, o.parcels...)
		o.send(finished)
	})
}

// send merges the parcels into the database, a batch at a time.
func (o *outbox) send(finished func()) {
	if len(o.parcels) == 0 {
		o.report(nil)
		finished()
		return
	}
	batch := slices.Clone(o.parcels[:min(batchSize, len(o.parcels))])
	records := make([]Record, len(batch))
	for i, p := range batch {
		records[i] = o.record(p)
	}
	o.library.merge(records, func(results []merged, err error) {
		if err != nil {
			o.report(err)
			finished()
			return
		}
		var news []Key
		for i, p := range batch {
			result := results[i]
			planned := p.file != nil && result.fate <= replaced && !result.united
			if p.file != nil {
				p.file.Key = result.Key
			}
			if !planned {
				news = append(news, result.Key)
			}
			o.drop(p)
		}
		o.library.notify(news)
		o.send(finished)
	})
}

// record is what a parcel delivers.
func (o *outbox) record(p *parcel) Record {
	if p.file != nil {
		p.Key = p.file.Key // it may have forked meanwhile
	} else if p.Document != nil && p.Revision() == "" {
		p.Record = upgrade(p.Record, o.openings)
	}
	return p.Record
}

// drop forgets a parcel and empties its slot, unless that has been written since.
func (o *outbox) drop(p *parcel) {
	o.parcels = slices.DeleteFunc(o.parcels, func(other *parcel) bool { return other == p })
	text := o.local.get(p.slot)
	outdated := p.file != nil && !p.journaled && !slices.ContainsFunc(o.parcels, func(other *parcel) bool { return other.file == p.file })
	if !p.spared && (text == p.copy || outdated) {
		o.local.remove(p.slot)
		delete(o.known, p.slot)
	}
}

// discard drops every copy of a record that has been deleted.
func (o *outbox) discard(key Key) {
	o.retireVersionOne(key)
	for _, p := range slices.Clone(o.parcels) {
		if p.Key == key {
			o.drop(p)
		}
	}
}

// report tells of a change between failing and working, and tries again later if need be.
func (o *outbox) report(err error) {
	o.stopRetrying()
	if o.library.closed {
		return
	}
	if err != nil {
		o.cancelRetry = o.library.config.Clock.After(retryInterval, o.library.Flush)
	}
	if o.failing != (err != nil) {
		o.failing = err != nil
		o.library.config.Do(func() { o.library.config.Trouble(err) })
	}
}

func (o *outbox) stopRetrying() {
	if o.cancelRetry != nil {
		o.cancelRetry()
		o.cancelRetry = nil
	}
}

func (o *outbox) atRisk(f *File) bool {
	return slices.ContainsFunc(o.parcels, func(p *parcel) bool { return p.file == f && !p.journaled })
}

// find gives the last record that is waiting for key.
func (o *outbox) find(key Key) (r Record, found bool) {
	for _, p := range o.parcels {
		if p.Key == key {
			r, found = o.record(p), true
		}
	}
	return r, found
}

// waiting gives the last record for each ID of a kind.
func (o *outbox) waiting(kind Kind) map[string]Record {
	records := map[string]Record{}
	for _, p := range o.parcels {
		if p.Kind == kind {
			records[p.ID] = o.record(p)
		}
	}
	return records
}
