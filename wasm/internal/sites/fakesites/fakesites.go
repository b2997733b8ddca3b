// Package fakesites stands in for Lichess and Chess.com in tests. It follows Lichess's
// API specification and Chess.com's description of its Published-Data API.
package fakesites

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A Game is on both sites.
type Game struct {
	ID           int
	White, Black string
	Began        time.Time
	// Moves ends with the result, and Variant may be empty.
	Moves, Variant string
}

// Sites answers for both hosts, whose paths do not clash. Change its fields only between requests.
type Sites struct {
	// Games has the oldest first.
	Games []Game
	// Status, unless zero, is the answer to every request.
	Status int
	// CutAfter, unless zero, is how many whole games an answer has before it breaks off.
	CutAfter int
	// Pause comes after each game.
	Pause time.Duration

	mutex    sync.Mutex
	requests []string
}

// Add has name play so many more games, with each colour in turn, and nine hours apart.
func (s *Sites) Add(name string, count int) {
	first := time.Date(2026, time.September, 1, 8, 0, 0, 0, time.UTC)
	for range count {
		n := len(s.Games)
		game := Game{
			ID: n, White: name, Black: "rival" + strconv.Itoa(n), Began: first.Add(time.Duration(n) * 9 * time.Hour),
			Moves: "1. e4 { [%clk 0:05:00] } 1... e5 { [%clk 0:05:00] } 2. Qh5 { [%clk 0:04:58] } 2... Ke7 { [%clk 0:04:41] } 3. Qxe5# { [%clk 0:04:57] } 1-0",
		}
		if n%2 == 1 {
			game.White, game.Black = game.Black, game.White
		}
		s.Games = append(s.Games, game)
	}
}

// Requests lists the addresses that have been asked for.
func (s *Sites) Requests() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clone(s.requests)
}

// LichessID is the game's there.
func (g Game) LichessID() string { return fmt.Sprintf("gAme%04d", g.ID) }

func (g Game) result() string { return g.Moves[strings.LastIndex(g.Moves, " ")+1:] }

func (g Game) ended() time.Time { return g.Began.Add(5 * time.Minute) }

const pgnDate = "2006.01.02"

func (g Game) pgn(tags ...string) string {
	tags = append(tags, "Date", g.Began.Format(pgnDate), "White", g.White, "Black", g.Black, "Result", g.result(),
		"UTCDate", g.Began.Format(pgnDate), "UTCTime", g.Began.Format(time.TimeOnly), "WhiteElo", "1500", "BlackElo", "1480", "TimeControl", "300+3")
	var text strings.Builder
	for pair := range slices.Chunk(tags, 2) {
		fmt.Fprintf(&text, "[%s %q]\n", pair[0], pair[1])
	}
	return text.String() + "\n" + g.Moves + "\n\n\n"
}

// Lichess is the game as that exports it.
func (g Game) Lichess() string {
	return g.pgn("Event", "rated blitz game", "Site", "https://lichess.org/"+g.LichessID(), "Variant", cmp.Or(g.Variant, "Standard"))
}

func (g Game) chessCom() string {
	tags := []string{
		"Event", "Live Chess", "Site", "Chess.com", "Link", "https://www.chess.com/game/live/" + strconv.Itoa(g.ID),
		"EndDate", g.ended().Format(pgnDate), "EndTime", g.ended().Format(time.TimeOnly),
	}
	if g.Variant != "" {
		tags = append(tags, "Variant", g.Variant)
	}
	return g.pgn(tags...)
}

func (s *Sites) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mutex.Lock()
	s.requests = append(s.requests, r.URL.String())
	s.mutex.Unlock()
	w.Header().Set("Access-Control-Allow-Origin", "*")
	if s.Status != 0 {
		w.WriteHeader(s.Status)
		return
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /game/export/{id}", s.lichessGame)
	routes.HandleFunc("GET /api/games/user/{name}", s.ofPlayer(s.lichessGames))
	routes.HandleFunc("GET /pub/player/{name}/games/archives", s.ofPlayer(chessComMonths))
	routes.HandleFunc("GET /pub/player/{name}/games/{year}/{month}/pgn", s.ofPlayer(s.chessComGames))
	routes.ServeHTTP(w, r)
}

func (s *Sites) ofPlayer(answer func(http.ResponseWriter, *http.Request, []Game)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		games := slices.DeleteFunc(slices.Clone(s.Games), func(g Game) bool {
			return !strings.EqualFold(g.White, r.PathValue("name")) && !strings.EqualFold(g.Black, r.PathValue("name"))
		})
		if len(games) == 0 {
			http.NotFound(w, r)
			return
		}
		answer(w, r, games)
	}
}

func (s *Sites) lichessGame(w http.ResponseWriter, r *http.Request) {
	i := slices.IndexFunc(s.Games, func(g Game) bool { return g.LichessID() == r.PathValue("id") })
	if i < 0 {
		http.NotFound(w, r)
		return
	}
	s.stream(w, r, s.Games[i:i+1], Game.Lichess)
}

func (s *Sites) lichessGames(w http.ResponseWriter, r *http.Request, games []Game) {
	number := func(name string, absent int64) int64 {
		n, _ := strconv.ParseInt(r.FormValue(name), 10, 64)
		return cmp.Or(n, absent)
	}
	games = slices.DeleteFunc(games, func(g Game) bool {
		began := g.Began.UnixMilli()
		return began < number("since", 0) || began > number("until", began) || g.result() == "*" && r.FormValue("ongoing") != "true"
	})
	slices.Reverse(games)
	count := int64(len(games))
	s.stream(w, r, games[:min(number("max", count), count)], Game.Lichess)
}

const pathMonth = "2006/01"

func chessComMonths(w http.ResponseWriter, r *http.Request, games []Game) {
	var addresses []string
	for _, g := range games {
		addresses = append(addresses, "https://api.chess.com/pub/player/"+r.PathValue("name")+"/games/"+g.ended().Format(pathMonth))
	}
	_ = json.NewEncoder(w).Encode(map[string][]string{"archives": slices.Compact(addresses)}) // the client may have gone
}

func (s *Sites) chessComGames(w http.ResponseWriter, r *http.Request, games []Game) {
	month := r.PathValue("year") + "/" + r.PathValue("month")
	s.stream(w, r, slices.DeleteFunc(games, func(g Game) bool { return g.ended().Format(pathMonth) != month || g.result() == "*" }), Game.chessCom)
}

func (s *Sites) stream(w http.ResponseWriter, r *http.Request, games []Game, format func(Game) string) {
	w.Header().Set("Content-Type", "application/x-chess-pgn")
	for i, game := range games {
		text, cut := format(game), s.CutAfter > 0 && i == s.CutAfter
		if cut {
			text = text[:len(text)-len(game.Moves)/2]
		}
		_, _ = io.WriteString(w, text) // likewise
		_ = http.NewResponseController(w).Flush()
		time.Sleep(s.Pause)
		if cut {
			panic(http.ErrAbortHandler)
		}
		if r.Context().Err() != nil {
			return
		}
	}
}
