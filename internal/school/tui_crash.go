package school

import (
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// CrashFile names a new file for the trace of a crash of this process. Its folder may not exist yet.
func (h *Home) CrashFile() string {
	return filepath.Join(h.state, "tui-crashes", fmt.Sprintf("%s-%d.log", time.Now().Format("20060102"), os.Getpid()))
}
