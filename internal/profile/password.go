package profile

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"hash"
	"time"
)

const (
	passwordRounds = 200_000
	// maxPasswordRounds bounds the work that a damaged file can ask for.
	maxPasswordRounds = 5_000_000
)

// Password is a salted PBKDF2-HMAC-SHA256 hash. It guards against mix-ups on a
// shared computer, not against someone who has the files. With no Hash there is
// no password, and Changed tells when it was removed.
type Password struct {
	Salt    []byte    `json:"salt,omitempty"`
	Rounds  int       `json:"rounds,omitempty"`
	Hash    []byte    `json:"hash,omitempty"`
	Changed time.Time `json:"changed,omitzero"`
}

// IsSet reports whether there is a password to ask for.
func (p Password) IsSet() bool { return len(p.Hash) > 0 }

// Hashing is a password being hashed. It advances in steps, which crypto/pbkdf2
// cannot, so that a browser's one thread keeps drawing meanwhile.
type Hashing struct {
	target    Password
	mac       hash.Hash
	link, sum []byte
	rounds    int
}

// NewPassword starts hashing a new password under a fresh salt.
func NewPassword(text string, now time.Time) *Hashing {
	return Password{Salt: []byte(rand.Text()), Rounds: passwordRounds, Changed: now}.Try(text)
}

// Try starts hashing an attempt at this password.
func (p Password) Try(text string) *Hashing {
	p.Rounds = min(max(p.Rounds, 1), maxPasswordRounds)
	firstBlock := append(append([]byte(nil), p.Salt...), 0, 0, 0, 1)
	return &Hashing{target: p, mac: hmac.New(sha256.New, []byte(text)), link: firstBlock, sum: make([]byte, sha256.Size)}
}

// Step does at most the given number of rounds and reports whether the hash is complete.
func (h *Hashing) Step(rounds int) bool {
	for end := min(h.rounds+rounds, h.target.Rounds); h.rounds < end; h.rounds++ {
		h.mac.Reset()
		h.mac.Write(h.link)
		h.link = h.mac.Sum(h.link[:0])
		subtle.XORBytes(h.sum, h.sum, h.link)
	}
	return h.rounds == h.target.Rounds
}

// Matches reports whether a completed attempt was the right password.
func (h *Hashing) Matches() bool { return hmac.Equal(h.sum, h.target.Hash) }

// Password returns the completed hash, for storing.
func (h *Hashing) Password() Password {
	p := h.target
	p.Hash = h.sum
	return p
}
