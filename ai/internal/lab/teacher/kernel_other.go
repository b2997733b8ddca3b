//go:build !amd64

package teacher

func fastest() kernels { return plain }
