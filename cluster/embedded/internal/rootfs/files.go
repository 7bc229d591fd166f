package rootfs

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"
	"time"

	"github.com/podschool/podschool/internal/labapp/proc"
)

const umask = 0o022

// at runs an operation on the place that a name leads to.
func at[T any](f *FS, name string, followLast bool, operation func(place) (T, error)) (result T, err error) {
	p, err := f.resolve(name, followLast)
	if err == nil {
		result, err = operation(p)
	}
	return result, failure(name, err)
}

func (f *FS) change(name string, followLast bool, operation func(place) error) error {
	_, err := at(f, name, followLast, func(p place) (struct{}, error) { return struct{}{}, operation(p) })
	return err
}

func (f *FS) Stat(name string) (proc.FileInfo, error)  { return at(f, name, true, f.info) }
func (f *FS) Lstat(name string) (proc.FileInfo, error) { return at(f, name, false, f.info) }

func (f *FS) Readlink(name string) (string, error) {
	return at(f, name, false, func(p place) (string, error) { return f.disk.Readlink(p.name) })
}

func (f *FS) ReadDir(name string) ([]string, error) {
	return at(f, name, true, func(p place) (names []string, err error) {
		if err := f.may(p, read); err != nil {
			return nil, err
		}
		entries, err := fs.ReadDir(f.disk.FS(), p.name)
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		return names, err
	})
}

func (f *FS) OpenFile(name string, flag int, perm fs.FileMode) (io.ReadWriteCloser, error) {
	return at(f, name, true, func(p place) (io.ReadWriteCloser, error) {
		right := read
		if flag&(os.O_WRONLY|os.O_RDWR) != 0 {
			right = write
		}
		before, err := f.info(p)
		if errors.Is(err, fs.ErrNotExist) && flag&os.O_CREATE != 0 {
			err = f.create(p, perm, func() error { return f.disk.WriteFile(p.name, nil, 0o600) })
			flag &^= os.O_EXCL
		} else if err == nil {
			err = f.may(p, right)
		}
		if err != nil {
			return nil, err
		}
		file, err := f.disk.OpenFile(p.name, flag, 0o600)
		if err != nil {
			return nil, err
		}
		if flag&os.O_TRUNC != 0 {
			f.quota.bytes.give(before.Size)
		}
		return &meteredFile{file, name, f.quota}, nil
	})
}

func (f *FS) Mkdir(name string, perm fs.FileMode) error {
	return f.change(name, false, func(p place) error {
		if _, err := f.info(p); err == nil {
			return syscall.EEXIST
		}
		return f.create(p, perm, func() error { return f.disk.Mkdir(p.name, 0o700) })
	})
}

func (f *FS) create(p place, perm fs.FileMode, create func() error) error {
	if err := f.mayChangeFolderOf(p); err != nil {
		return err
	}
	if !f.quota.files.take(1, maxFiles) {
		return syscall.ENOSPC
	}
	if err := create(); err != nil {
		f.quota.files.give(1)
		return err
	}
	f.disk.owners.Store(p.name, f.user)
	return f.disk.Chmod(p.name, perm.Perm()&^umask)
}

func (f *FS) Remove(name string) error {
	return f.change(name, false, func(p place) error {
		if err := f.mayChangeFolderOf(p); err != nil {
			return err
		}
		if p.path == p.mount.At {
			return syscall.EBUSY
		}
		info, _ := f.info(p) // If that fails, so does the removal.
		if err := f.disk.Remove(p.name); err != nil {
			return err
		}
		f.disk.owners.Delete(p.name)
		f.quota.files.give(1)
		if info.Mode.IsRegular() {
			f.quota.bytes.give(info.Size)
		}
		return nil
	})
}

func (f *FS) Touch(name string) error {
	return f.change(name, true, func(p place) error {
		if err := f.may(p, write); err != nil {
			return err
		}
		return f.disk.Chtimes(p.name, time.Now(), time.Now())
	})
}
