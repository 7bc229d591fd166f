package protocol

import (
	"errors"

	"github.com/podschool/podschool/internal/usererr"
)

// UserError marks a request that the server refused as the user's to fix. It returns any other error as it is.
func UserError(err error) error {
	if errors.As(err, new(StatusError)) {
		return usererr.Wrap(err)
	}
	return err
}
