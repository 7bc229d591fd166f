package labapp

// Tools is the image for looking around, and for the grader's pods.
const Tools = "podschool.test/tools:1.0"

// User is the UID that the images run as.
const User = 10001

// An Image is the course app with a default command and environment.
type Image struct {
	Name    string
	Command []string
	Env     []string
}

// Images lists the course's images. Their registry is under the reserved name
// .test, so a mistyped tag can never pull a stranger's image.
func Images() []Image {
	const path = "PATH=/bin"
	return []Image{
		{Name: "podschool.test/web:1.0", Command: []string{"web"}, Env: []string{path, "RELEASE=1.0"}},
		{Name: "podschool.test/web:1.1", Command: []string{"web"}, Env: []string{path, "RELEASE=1.1"}},
		{Name: Tools, Command: []string{"sleep", "infinity"}, Env: []string{path}},
	}
}
