module github.com/tabiya/tabiya

go 1.26.0

require (
	github.com/andybalholm/brotli v1.3.0
	github.com/chromedp/cdproto v0.160.1
	github.com/chromedp/chromedp v0.24.0
	github.com/corentings/chess/v2 v2.3.2
	github.com/evanw/esbuild v0.28.2
	github.com/hexops/vecty v0.6.0
	golang.org/x/sys v0.51.0
)

require (
	github.com/go-json-experiment/json v0.0.0-20260213210345-44df1a37e875 // indirect
	golang.org/x/exp v0.0.0-20250128182459-e0ece0dbea4c // indirect
)

ignore node_modules
