package tools

import (
	"context"
	"errors"
	"slices"
	"strings"
)

func env(_ context.Context, c *call) error {
	c.flags.SetInterspersed(false)
	operands, err := c.parse(c.Args[1:], 0)
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return errors.New("this env only prints: to run a command, use sh -c 'NAME=VALUE COMMAND'")
	}
	return c.printLines(c.Env)
}

func printenv(_ context.Context, c *call) error {
	if len(c.Args) == 1 {
		return c.printLines(c.Env)
	}
	var values []string
	for _, name := range c.Args[1:] {
		if slices.ContainsFunc(c.Env, func(entry string) bool { return strings.HasPrefix(entry, name+"=") }) {
			values = append(values, c.Getenv(name))
		} else {
			c.failed = true
		}
	}
	return c.printLines(values)
}
