package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/cubby/cubby/internal/hex"
	"github.com/cubby/cubby/internal/hex/bot"
)

// botFlags choose a built-in bot and the deal that it plays.
type botFlags struct {
	Bot     string `help:"random, nrsearch or learned (the default)." placeholder:"NAME"`
	Weights string `help:"Give the learned bot the weights that 'hex train' put in this folder." placeholder:"DIR"`
	Easy    bool   `help:"The Easy deal."`
	Hard    bool   `help:"The Hard deal, which does nothing with --easy." xor:"mode"`
	God     bool   `help:"The God deal, whose games never end." xor:"mode"`
}

func (f botFlags) mode() hex.Mode {
	switch {
	case f.Hard:
		return hex.Hard
	case f.God:
		return hex.God
	}
	return hex.Normal
}

func (f botFlags) maker() (bot.Maker, error) {
	name := cmp.Or(f.Bot, bot.Learned)
	if f.Weights == "" {
		return bot.Named(name)
	}
	if name != bot.Learned {
		return nil, fmt.Errorf("--weights is for the learned bot, not %q", name)
	}
	weights, err := bot.LoadWeights(os.DirFS(f.Weights))
	if err != nil {
		return nil, fmt.Errorf("--weights %s: %w", f.Weights, err)
	}
	return func(hex.Seed) bot.Bot { return weights.NewLearned() }, nil
}

// hexBotCmd is a bot for the original game, or for any program that speaks its protocol.
type hexBotCmd struct {
	botFlags

	Seed string `help:"Number or text that decides the random bot's moves." default:"0"`
}

func (cmd *hexBotCmd) Run(env *Env) error {
	newBot, err := cmd.maker()
	if err != nil {
		return err
	}
	server := bot.Server{Bot: newBot(hex.ParseSeed(cmd.Seed)), Easy: cmd.Easy, Mode: cmd.mode(), Notes: env.Stderr}
	if err = server.Serve(env.Stdin, env.Stdout); errors.Is(err, bot.ErrKilled) {
		return exitStatus(statusFailed)
	}
	return err
}
