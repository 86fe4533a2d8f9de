package arena

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/bot"
)

// exitGrace is how long a program that has been told to end, or has closed its output, may take to exit.
const exitGrace = 500 * time.Millisecond

// An outside player is another program that speaks the autoplay protocol.
type outside struct {
	cmd     *exec.Cmd
	timeout time.Duration
	output  *os.File
	send    chan string   // lines for the program
	lines   chan []string // from the program; closed when its output ends
	exited  chan struct{}
	closed  chan struct{}
}

// Outside starts a shell command as a player. It has timeout for each move, and
// its standard error goes to stderr, which must be safe for concurrent use if
// players share it.
func Outside(command string, timeout time.Duration, stderr io.Writer) (Player, error) {
	cmd := shellCommand(command)
	input, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	// With a pipe of our own, what the program wrote can still be read after it exits.
	output, childOutput, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = childOutput, stderr, exitGrace
	err = cmd.Start()
	_ = childOutput.Close() // the program has its own copy
	if err != nil {
		_ = output.Close()
		return nil, fmt.Errorf("cannot start the bot: %w", err)
	}
	p := &outside{
		cmd: cmd, timeout: timeout, output: output,
		send: make(chan string, 1), lines: make(chan []string),
		exited: make(chan struct{}), closed: make(chan struct{}),
	}
	go p.write(input)
	go p.read()
	go func() {
		_ = cmd.Wait() // the status is read from ProcessState
		close(p.exited)
	}()
	return p, nil
}

// write feeds the program on its own goroutine, since a program that does not read would block it.
func (p *outside) write(input io.WriteCloser) {
	for line := range p.send {
		_, _ = io.WriteString(input, line+"\n") // a program that is gone shows in its output
	}
	_, _ = io.WriteString(input, "interrupt\n")
	_ = input.Close()
}

func (p *outside) read() {
	defer close(p.lines)
	for reader := bot.NewLineReader(p.output); ; {
		words, err := reader.Words()
		if err != nil {
			return
		}
		select {
		case p.lines <- words:
		case <-p.closed:
			return
		}
	}
}

func (p *outside) NewGame(hex.Seed) {}

func (p *outside) Choose(ctx context.Context, v bot.View) (hex.Move, error) {
	deadline := time.NewTimer(p.timeout)
	defer deadline.Stop()
	request, ignored := bot.FormatRequest(v), ""
	send, lines := p.send, chan []string(nil) // first the one, then the other
	for {
		select {
		case send <- request:
			send, lines = nil, p.lines
		case words, open := <-lines:
			if !open {
				return hex.Move{}, fmt.Errorf("the bot %s without answering%s", p.fate(), ignored)
			}
			switch words[0] {
			case "move":
				m, err := bot.ParseReply(words[1:])
				if err != nil {
					return m, fmt.Errorf("the bot's answer %.80q is malformed: %w", strings.Join(words, " "), err)
				}
				return m, nil
			case "interrupt", "kill":
				return hex.Move{}, fmt.Errorf("the bot gave up: it sent %q", words[0])
			}
			ignored = fmt.Sprintf("; its last line, %.80q, is not a move", strings.Join(words, " "))
		case <-deadline.C:
			if ignored == "" {
				ignored = "; does it flush its output after each line?"
			}
			return hex.Move{}, fmt.Errorf("the bot timed out: no answer within %v%s", p.timeout, ignored)
		case <-ctx.Done():
			return hex.Move{}, context.Cause(ctx)
		}
	}
}

// fate says what became of a program whose output has ended.
func (p *outside) fate() string {
	if p.exitsSoon() {
		return fmt.Sprintf("exited (%v)", p.cmd.ProcessState)
	}
	return "closed its output"
}

func (p *outside) exitsSoon() bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(exitGrace):
		return false
	}
}

// Close asks the program to end, then ends whatever is left of it.
func (p *outside) Close() {
	close(p.send)
	close(p.closed)
	p.exitsSoon()
	killTree(p.cmd)
	<-p.exited
	_ = p.output.Close()
}
