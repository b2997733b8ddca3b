package firstrun

import (
	"os"
	"strings"
	"testing"
)

func TestToolchainIsTheMakefiles(t *testing.T) {
	makefile, err := os.ReadFile("../../../../Makefile")
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(makefile), "GOTOOLCHAIN := "+toolchain+"\n") {
		t.Errorf("the Makefile does not name %s", toolchain)
	}
}
