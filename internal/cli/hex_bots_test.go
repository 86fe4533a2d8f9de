package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cubby/cubby/internal/hex/save"
	"github.com/cubby/cubby/internal/testenv"
)

// runHex runs "cubby hex" with the given input and arguments.
func runHex(input string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = Main(append([]string{"hex"}, args...), strings.NewReader(input), &out, &errs)
	return status, out.String(), errs.String()
}

func hexJSON(t *testing.T, args ...string) (fields map[string]any) {
	t.Helper()
	status, out, errs := runHex("", append(args, "--json")...)
	if err := json.Unmarshal([]byte(out), &fields); status != 0 || err != nil {
		t.Fatalf("hex %v: status %d, %q, %v", args, status, errs, err)
	}
	return fields
}

func TestArenaReportsAndKeepsItsGames(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "games")
	args := []string{"arena", "--bot", "nrsearch", "--games", "12", "--max-turns", "40", "--hard", "--seed", "any text", "--out", dir}
	hexJSON(t, args...) // a second run must replace these files
	report := hexJSON(t, args...)
	paths, err := filepath.Glob(filepath.Join(dir, "*"))
	if err != nil {
		t.Fatal(err)
	}
	var moves, deaths, score float64
	for _, path := range paths {
		game, err := save.OpenPath(path)
		if err != nil {
			t.Fatal(err)
		}
		moves, score = moves+float64(game.Turn()), score+float64(game.Score())
		if game.Complete {
			deaths++
		}
	}
	for field, want := range map[string]float64{"games": float64(len(paths)), "moves": moves, "deaths": deaths, "mean_turns": moves / 12, "mean_score": score / 12} {
		if report[field] != want {
			t.Errorf("%s is %v, but the files give %v", field, report[field], want)
		}
	}
	if deaths == 0 || deaths == 12 || report["median_turns"] == nil || report["moves_per_second"] == nil {
		t.Errorf("report %v", report)
	}
	if _, out, _ := runHex("", "arena", "--games", "2", "--max-turns", "30"); !strings.Contains(out, "mean turns    30.0 (95%: 30.0 to 30.0)") {
		t.Errorf("the text is %q", out)
	}
}

func TestBotAnswersAndExitsAsTheOriginalExpects(t *testing.T) {
	request := "ping\nmove " + strings.Repeat("O", 61) + " 13 28 127\n"
	for last, want := range map[string]int{"": 0, "interrupt\n": 0, "kill\n": 1} {
		if status, out, errs := runHex(request+last, "bot", "--bot", "nrsearch"); status != want || out != "pong\nmove 1 1 2\n" || errs != "" {
			t.Errorf("ending in %q: status %d, %q, %q", last, status, out, errs)
		}
	}
}

func TestTrainedWeightsCanBePlayed(t *testing.T) {
	dir := t.TempDir()
	if status, out, errs := runHex("", "train", "--effort", "0.0001", "--out", dir); status != 0 || strings.Count(out, "differs from") != 7 {
		t.Fatalf("status %d, %q, %q", status, out, errs)
	}
	match := []string{"arena", "--hard", "--games", "2", "--max-turns", "50"}
	builtIn, barelyTrained := hexJSON(t, match...), hexJSON(t, append(match, "--weights", dir)...)
	if barelyTrained["mean_score"] == builtIn["mean_score"] {
		t.Errorf("%v with barely trained weights, %v with the built-in ones", barelyTrained, builtIn)
	}
}

func TestAnalyzeGradesEachMove(t *testing.T) {
	file := testenv.Shared(t, "happyhex", "fixtures", "FB62633F5AF08B77.hpyhex")
	whole, end := hexJSON(t, "analyze", file), hexJSON(t, "analyze", file, "--last", "2")
	moves, last := whole["moves"].([]any), end["moves"].([]any)
	if len(moves) != 24 || len(last) != 2 || whole["score"] != 314.0 || whole["accuracy"].(float64) >= 100 {
		t.Fatalf("%v", whole)
	}
	for _, field := range []string{"turn", "chance", "best_chance", "loss", "grade"} {
		if got, want := last[1].(map[string]any)[field], moves[23].(map[string]any)[field]; got == nil || got != want {
			t.Errorf("the last move's %s is %v alone and %v in the whole", field, got, want)
		}
	}
	if _, out, _ := runHex("", "analyze", file); !strings.Contains(out, "    24  [5 8 2]") || !strings.Contains(out, "over 24 moves") {
		t.Errorf("the text is %q", out)
	}
	unplayed := hexJSON(t, "analyze", testenv.Shared(t, "happyhex", "fixtures", "A6D61D6AFAFCE1D0.hpyhex"))
	if len(unplayed["moves"].([]any)) != 0 {
		t.Errorf("a game of no moves: %v", unplayed)
	}
}

func TestBotCommandsRefuseInOneLine(t *testing.T) {
	testenv.Program(t, "/bin/sh")
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for args, cause := range map[string]string{
		"arena --bot clever":                        "random, nrsearch or learned",
		"arena --games 0":                           "--games 0",
		"arena --max-turns -1":                      "--max-turns -1",
		"arena --workers -1":                        "--workers -1",
		"arena --size huge":                         "small, medium, large",
		"arena --hard --god":                        "--hard and --god",
		"arena --out FILE":                          "--out",
		"arena --out FILE --max-turns 0":            "--max-turns",
		"arena --weights FILE":                      "--weights",
		"arena --bot random --bot-command true":     "one or the other",
		"arena --bot-command true":                  "exited (exit status 0) without answering",
		"arena --bot-command true --bot-timeout 0s": "--bot-timeout",
		"bot --bot random --weights FILE":           "for the learned bot",
		"train --effort 0":                          "--effort 0",
		"train --effort NaN":                        "--effort NaN",
		"train --out FILE":                          "--out",
		"analyze FILE":                              "not a HappyHex game",
		"analyze FILE --last -1":                    "--last -1",
	} {
		words := strings.Fields(args)
		for n := range words {
			words[n] = strings.ReplaceAll(words[n], "FILE", file)
		}
		if status, out, errs := runHex("", words...); status == 0 || out != "" || strings.Count(errs, "\n") != 1 || !strings.Contains(errs, cause) {
			t.Errorf("hex %s: status %d, output %q, errors %q", args, status, out, errs)
		}
	}
}
