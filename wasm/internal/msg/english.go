//go:build !js

package msg

func init() { English.patterns = Source("en").patterns }
