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

// runPixeled runs a command under "cubby pixeled".
func runPixeled(args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = Main(append([]string{"pixeled"}, args...), nil, &out, &errs)
	return out.String(), errs.String(), status
}

func describeWorld(t *testing.T, args ...string) (info map[string]any) {
	t.Helper()
	stdout, stderr, _ := runPixeled(append([]string{"info", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(stdout), &info); err != nil {
		t.Fatal(args, stderr, err)
	}
	return info
}

func TestPixeledInfoDescribesTheOriginalsWorld(t *testing.T) {
	data, err := os.ReadFile(testenv.Shared(t, "pixeled", "fixtures", "worlds.json"))
	if err != nil {
		t.Fatal(err)
	}
	var fixture struct{ Worlds []map[string]any }
	if err := json.Unmarshal(data, &fixture); err != nil {
		t.Fatal(err)
	}
	original := fixture.Worlds[0]
	want := map[string]any{
		"seed": 1234.0, "world": "classic", "size": []any{128.0, 64.0, 128.0}, "edits": 0.0,
		"blocks_sha256": original["sha256"], "counts": original["counts"], "position": original["spawn"],
	}
	if diff := cmp.Diff(want, describeWorld(t, "--seed", "1234")); diff != "" {
		t.Error(diff)
	}
}

func TestPixeledInfoOfFilesAndFarPlaces(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Mön wörld.JSON")
	if err := os.WriteFile(path, []byte(`{"seed":5,"mode":"sandbox","edits":{"1,50,1":36}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	saved, fresh := describeWorld(t, path), describeWorld(t, "--seed", "5", "--mode", "sandbox")
	if saved["edits"] != 1.0 || saved["world"] != fresh["world"] || saved["blocks_sha256"] == fresh["blocks_sha256"] {
		t.Errorf("saved %v\nfresh %v", saved, fresh)
	}
	home := describeWorld(t, "--seed", "any text", "--world", "endless")
	far := describeWorld(t, "--seed", "any text", "--world", "endless", "--at", "-1000003,1000001")
	if home["blocks_sha256"] == far["blocks_sha256"] || !cmp.Equal(home["size"], far["size"]) {
		t.Errorf("home %v\nfar %v", home, far)
	}
}

func TestPixeledDaily(t *testing.T) {
	const want = `{"date":"2024-02-29","seed":438197,"goals":["walk-150","fish-or-swim","diamond-1"]}` + "\n"
	for _, flag := range []string{"--date", "--today"} {
		if got, stderr, _ := runPixeled("daily", flag, "2024-02-29", "--json"); got != want {
			t.Errorf("%s: %s%s", flag, got, stderr)
		}
	}
}

func TestPixeledInfoAndDailyRefuseInOneLine(t *testing.T) {
	for line, cause := range map[string]string{
		"info":                                 "either a file or --seed",
		"info no-such-file":                    "no-such-file",
		"info root.go":                         "not a Pixeled world",
		"info --seed 1 --world round":          `"round"`,
		"info --seed 1 --at 5,5":               "endless",
		"info --seed 1 --world endless --at 5": "X,Z",
		"info --seed 1 --world endless --at 0,99999999": "X,Z",
		"daily --date 2026-02-30":                       "YYYY-MM-DD",
	} {
		stdout, stderr, status := runPixeled(strings.Fields(line)...)
		if status == 0 || stdout != "" || !strings.Contains(stderr, cause) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("%s: status %d, %q, %q", line, status, stdout, stderr)
		}
	}
}
