package profile

import (
	"bytes"
	"crypto/pbkdf2"
	"crypto/sha256"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

func day(n int) time.Time {
	return time.Date(2026, 2, n, 23, 30, 0, 0, time.FixedZone("west", -8*3600))
}

func TestNames(t *testing.T) {
	for _, c := range []struct {
		name        string
		new, stored bool
	}{
		{"Bob", true, true},
		{"Zoë Ørsted", true, true},
		{"a_0-b", true, true},
		{strings.Repeat("a", 24), true, true},
		{strings.Repeat("a", 25), false, false},
		{strings.Repeat("𐐀", 13), false, false},
		{"ab", false, false},
		{" Bob", false, false},
		{"Bob_", false, false},
		{"../Bob", false, false},
		{"Bo\xffb", false, false},
		{"1-2", false, true},
	} {
		if err := CheckName(c.name); (err == nil) != c.new {
			t.Errorf("CheckName(%q) = %v", c.name, err)
		}
		if got := StoredName(c.name); (got == c.name) != c.stored {
			t.Errorf("StoredName(%q) = %q", c.name, got)
		}
	}
}

func finish(h *Hashing) *Hashing {
	for done := false; !done; {
		done = h.Step(7001)
	}
	return h
}

func TestPasswordIsPBKDF2(t *testing.T) {
	stored := finish(NewPassword("pässword", day(1))).Password()
	want, err := pbkdf2.Key(sha256.New, "pässword", stored.Salt, passwordRounds, sha256.Size)
	if err != nil || !bytes.Equal(stored.Hash, want) {
		t.Fatalf("hash = %x, want %x (%v)", stored.Hash, want, err)
	}
	if !finish(stored.Try("pässword")).Matches() || finish(stored.Try("password")).Matches() {
		t.Error("only the right password must match")
	}
	if bytes.Equal(stored.Salt, NewPassword("pässword", day(1)).Password().Salt) {
		t.Error("two passwords share a salt")
	}
}

func TestStreak(t *testing.T) {
	var s Streak
	for _, n := range []int{28, 1, 2, 3, 29, 2} { // The 29th is the first of March.
		s.Add(day(n))
	}
	for today, want := range map[int]int{2: 2, 3: 3, 4: 3, 5: 0, 29: 2, 30: 2, 31: 0} {
		if got := s.Current(day(today)); got != want {
			t.Errorf("streak on day %d = %d, want %d", today, got, want)
		}
	}
	other := Streak{Days: []string{"2026-02-04", "nonsense"}}
	if !s.Merge(other) || s.Merge(other) || s.Longest() != 4 || !s.Has(day(4)) {
		t.Errorf("merged days = %v", s.Days)
	}
}

func TestPurchases(t *testing.T) {
	var p Player
	if p.Buy("ocean", 60, 50) || !p.Buy("ocean", 60, 70) || !p.Buy("ocean", 60, 70) || p.Balance(70) != 10 {
		t.Errorf("purchases = %v", p.Purchases)
	}
}

func TestRosterMergeKeepsNewerProgress(t *testing.T) {
	var roster Roster
	roster.Player("Bob").Password = Password{Changed: day(5)}
	theirs := &Player{Name: "Bob", Password: Password{Hash: []byte{1}, Changed: day(2)}, Purchases: map[string]int{"ocean": 60}}
	theirs.Trophies.Unlock("Uno", day(1))
	incoming := []*Player{theirs, nil, {Name: "bob"}, {Name: "../x"}}
	if first, second := roster.Merge(incoming...), roster.Merge(incoming...); first != 2 || second != 0 {
		t.Errorf("merges changed %d and %d players, want 2 and 0", first, second)
	}
	if bob := roster.Player("Bob"); bob.Password.IsSet() || !bob.Owns("ocean") || !bob.Trophies.Has("Uno") || bob.Balance(10) != 0 {
		t.Errorf("merged player = %+v", bob)
	}
	if got := roster.Names(); !slices.Equal(got, []string{"Bob", "bob"}) {
		t.Errorf("names = %q", got)
	}
}

func TestRecords(t *testing.T) {
	small, assisted := Category{Size: "small"}, Category{Size: "small", Help: Assisted}
	results := []Result{
		{small, "b", "Bob", 11, 90, day(2)},
		{small, "a", "Bob", 20, 55, day(1)},
		{assisted, "b", "Bob", 30, 400, day(3)},
		{assisted, "b", "Bob", 40, 500, day(4)},
		{small, "c", "Ann", 99, 999, day(1)},
	}
	records, _ := Records{}.Merge(results...)
	if _, changed := records.Merge(results...); changed != 0 || len(records) != 4 {
		t.Errorf("%d records, of which a second merge changed %d", len(records), changed)
	}
	want := Summary{Games: 2, Last: Figures{11, 90}, Highest: Figures{20, 90}, Average: Figures{16, 73}}
	if got := records.Of("Bob").In(small).Summary(); got != want {
		t.Errorf("summary = %+v, want %+v", got, want)
	}
	if got := records.Of("Bob").Categories(); !slices.Equal(got, []Category{assisted, small}) {
		t.Errorf("categories = %v", got)
	}
}

// BenchmarkGameOver is a frame's work when a game ends after 10,000 others.
func BenchmarkGameOver(b *testing.B) {
	var records Records
	for n := range 10_000 {
		records = append(records, Result{Game: strconv.Itoa(n), Player: "Bob", Ended: day(1).Add(time.Duration(n))})
	}
	for b.Loop() {
		merged, _ := records.Merge(Result{Game: "new", Player: "Bob", Ended: day(2)})
		merged.Of("Bob").In(Category{}).Summary()
	}
}
