//go:build !amd64

package train

func fastest() kernels { return plain }
