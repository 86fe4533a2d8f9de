package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/cubby/cubby/internal/testenv"
)

func TestHexInfoDescribesTheOriginalsGames(t *testing.T) {
	folder := testenv.Shared(t, "happyhex", "fixtures")
	data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	var expected struct{ Games map[string]map[string]any }
	if err := json.Unmarshal(data, &expected); err != nil || len(expected.Games) == 0 {
		t.Fatalf("no expected games: %v", err)
	}
	for name, values := range expected.Games {
		var out, errs strings.Builder
		Main([]string{"hex", "info", filepath.Join(folder, name), "--json"}, nil, &out, &errs)
		var got map[string]any
		if err := json.Unmarshal([]byte(out.String()), &got); err != nil {
			t.Fatal(name, errs.String(), err)
		}
		want := map[string]any{}
		for _, key := range []string{"radius", "queue_size", "player", "player_id", "complete", "turn", "score", "board", "queue"} {
			want[key] = values[key]
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestHexRefusesBadArgumentsInOneLine(t *testing.T) {
	for args, cause := range map[string]string{
		"--size huge":                 "small, medium, large",
		"--player ab":                 "3 to 24 characters",
		"--player Devil":              "belongs to the game",
		"--daily tomorrow":            "--daily",
		"--daily 2026-03-01 --seed 1": "same for everyone",
		"info missing.hpyhex":         "missing.hpyhex",
		"info hex.go --json":          "not a HappyHex game",
		"view hex.go":                 "not a HappyHex game",
	} {
		var out, errs strings.Builder
		status := Main(append([]string{"hex"}, strings.Fields(args)...), nil, &out, &errs)
		if status == 0 || out.Len() > 0 || strings.Count(errs.String(), "\n") != 1 || !strings.Contains(errs.String(), cause) {
			t.Errorf("hex %s: status %d, output %q, errors %q", args, status, out.String(), errs.String())
		}
	}
}
