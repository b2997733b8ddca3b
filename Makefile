# Building needs only Go and make. The checks find their other tools, or install them (.ci/need).

ADDR ?= 127.0.0.1:8080

# The vector kernel needs Go 1.27. The go command fetches it if need be.
export GOTOOLCHAIN := go1.27.3

# Debian puts chess programs in /usr/games, and mosquitto in /usr/sbin.
export PATH := $(PATH):/usr/games:/usr/sbin

BROWSERS := chromium chromium-browser google-chrome google-chrome-stable
export CHROME ?= $(firstword $(foreach name,$(BROWSERS),$(shell command -v $(name))))

# Checks against public test data run when it is there.
export TABIYA_DATA ?= $(abspath $(wildcard ../shared/data))

WASM := GOOS=js GOARCH=wasm

# Go has 8 KB for a WebAssembly program's environment, so tests on Node get a small one.
WASM_TEST = $(WASM) go test -exec "env -i 'PATH=$$(dirname "$$(command -v node)"):/usr/bin:/bin' $$(go env GOROOT)/lib/wasm/go_js_wasm_exec"

# The packages under the given patterns, less the tools that never reach a browser.
wasm-packages = $$($(WASM) go list -e $(1) | sed 's|.*/tabiya/|./|' | grep -Ev '/(cmd|e2e|gen|lab|measure)(/|$$)')

LAB := go run ./ai/cmd/tabiya-lab
WORKER := dist/tabiya-engine.js

GOLANGCI_VERSION := v2.15.0
GOLANGCI := bin/tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
JS_LINTERS := web/node_modules/.package-lock.json
AXE := bin/tools/axe/node_modules/axe-core/axe.min.js
PEER := bin/tools/stockfish/node_modules/stockfish/bin/stockfish-19-lite-single.js

.PHONY: serve dist engine package install icons clean
.PHONY: test test-native test-wasm test-browser test-other-browsers lint lint-go lint-api lint-js node npm browser broker
.PHONY: bench bench-page bench-rules bench-engine bench-review bench-levels bench-strength bench-puzzles data

# The go command is parallel already, and timings need the machine to themselves.
.NOTPARALLEL:

serve: dist
	@go build -o bin/tabiya .
	@bin/tabiya -addr '$(ADDR)'

dist:
	go run ./wasm/cmd/bundle

engine:
	go build -trimpath -o bin/tabiya-engine ./ai/cmd/tabiya-engine

package:
	go run ./wasm/cmd/bundle -package bin/tabiya.tgz

install: dist
	go install -trimpath -tags embedded -overlay wasm/cmd/bundle/install/overlay.json .
	go install -trimpath ./ai/cmd/tabiya-engine

# The PNG icons are committed, so that building needs only Go. Run this after a change to the logo.
icons:
	@.ci/need librsvg2-bin rsvg-convert
	rsvg-convert -w 180 web/art/logo.svg -o web/public/apple-touch-icon.png
	rsvg-convert -w 192 web/art/logo.svg -o web/public/icon-192.png
	rsvg-convert -w 512 web/art/logo.svg -o web/public/icon-512.png

clean:
	rm -rf bin dist web/node_modules

test: test-native test-wasm test-browser

test-native: node
	@.ci/need pgn-extract
	@.ci/need zbar-tools zbarimg
	go test $$(go list ./... | grep -v /wasm/e2e)

test-wasm: node
	$(WASM_TEST) -short $(call wasm-packages,./chess/... ./ai/...)

# The bundle is not among the inputs that go test knows of, so its cache must stay out.
test-browser: browser broker $(AXE)
	go test -count=1 -timeout 30m ./wasm/e2e/...

# Not part of `make test`, since these two browsers are a large download.
test-other-browsers:
	@.ci/need firefox-esr
	@.ci/need webkit2gtk-driver WebKitWebDriver
	@.ci/need xvfb xvfb-run
	@.ci/need xauth
	go run ./wasm/cmd/bundle -quick -out bin/other-browsers
	xvfb-run -a go run ./wasm/e2e/otherbrowsers -dist bin/other-browsers -shots bin

lint: lint-go lint-api lint-js

lint-go: $(GOLANGCI)
	@! "$$(go env GOROOT)/bin/gofmt" -l serve.go ai chess wasm | sed 's/^/gofmt would change /' | grep .
	go vet ./...
	$(WASM) go vet $(call wasm-packages,./chess/... ./ai/... ./wasm/...)
	$(GOLANGCI) run ./...
	$(WASM) $(GOLANGCI) run $(call wasm-packages,./chess/... ./ai/... ./wasm/...)

# A program written against a release must keep working.
lint-api:
	go run ./wasm/cmd/apicheck .ci/api/*.txt

lint-js: $(JS_LINTERS)
	cd web && node_modules/.bin/eslint --max-warnings 0 .
	cd web && node_modules/.bin/tsc --checkJs -p tsconfig.json
	cd web && node_modules/.bin/tsc --checkJs -p tsconfig.worker.json

# The first three take a few minutes. The rest need the public data, and well over an hour.
bench: bench-page bench-rules bench-engine $(if $(TABIYA_DATA),bench-review bench-levels bench-strength bench-puzzles)
	@[ -n "$$TABIYA_DATA" ] || echo "Set TABIYA_DATA to the public test data to measure review, levels, strength and puzzles too."

bench-rules: node
	go test -run '^$$' -bench 'Perft|AppendMoves|MakeUnmake|Read' ./chess/...
	$(WASM_TEST) -run '^$$' -bench Refuse -benchtime 1x ./chess/pgn
	go test -run '^$$' -bench Length -benchtime 1x ./wasm/internal/link

bench-page: dist browser broker $(PEER)
	TABIYA_DIST=dist STOCKFISH_JS=$(PEER) go run ./wasm/e2e/bench

bench-engine: dist browser $(PEER)
	$(LAB) bench -dist dist -peer $(PEER)

bench-review: data
	@.ci/need stockfish
	go run ./wasm/internal/review/measure -skip 100 -n 40 games
	go run ./wasm/internal/review/measure puzzles

bench-levels: data dist browser
	@.ci/need stockfish
	$(LAB) predict
	$(LAB) measure -levels 800,1000,1200,1400,1600,1800,2000,2400
	$(LAB) ladder
	$(LAB) manners
	$(LAB) scholar
	$(LAB) match -games 4 -adjudicate=false $(WORKER),UCI_LimitStrength=true,UCI_Elo=2400 $(WORKER),UCI_LimitStrength=true,UCI_Elo=1400

bench-strength: data dist browser $(PEER)
	$(LAB) epd -movetime 1s -concurrency 2 $(WORKER) "$$TABIYA_DATA/tactics/wac.epd"
	$(LAB) endings -games 20 $(WORKER)
	$(LAB) match -games 200 -movetime 100ms -concurrency 2 $(WORKER) $(PEER)

bench-puzzles: data
	@.ci/need stockfish
	go test -run '^$$' -bench Read ./wasm/internal/puzzles
	go run ./wasm/internal/puzzles/lab ratings
	go run ./wasm/internal/puzzles/lab themes
	go run ./wasm/internal/puzzles/lab check

data:
	@[ -d "$$TABIYA_DATA" ] || { echo "TABIYA_DATA must name the folder of public test data" >&2; exit 1; }

node:
	@.ci/need nodejs node

npm: node
	@.ci/need npm

broker:
	@.ci/need mosquitto

browser:
	@if [ -z "$$CHROME" ]; then .ci/need chromium $(BROWSERS); \
	elif ! command -v "$$CHROME" >/dev/null; then echo "CHROME is $$CHROME, which cannot be run" >&2; exit 1; fi

$(GOLANGCI):
	GOBIN='$(abspath $(@D))' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

NPM_FLAGS := --prefer-offline --ignore-scripts --no-audit --no-fund

$(JS_LINTERS): web/package-lock.json | npm
	cd web && npm ci $(NPM_FLAGS)

$(AXE): | npm
	npm install $(NPM_FLAGS) --prefix bin/tools/axe axe-core@4.14.1

# The peer in the browser. It is GPL, and never part of the bundle.
$(PEER): | npm
	npm install $(NPM_FLAGS) --prefix bin/tools/stockfish stockfish@19.0.0
