package cri

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	api "k8s.io/cri-api/pkg/apis/runtime/v1"

	"github.com/podschool/podschool/internal/labapp"
)

// imageSize is nominal: the images take no room, but the kubelet refuses a size of zero.
const imageSize = 1 << 20

// images is a store that always holds the course's images, and can get no other.
type images struct {
	api.UnimplementedImageServiceServer
}

func imageID(image labapp.Image) string {
	return fmt.Sprintf("sha256:%x", sha256.Sum256([]byte(image.Name)))
}

func findImage(reference string) (labapp.Image, bool) {
	for _, image := range labapp.Images() {
		if reference == image.Name || reference == imageID(image) {
			return image, true
		}
	}
	return labapp.Image{}, false
}

func describeImage(image labapp.Image) *api.Image {
	return &api.Image{Id: imageID(image), RepoTags: []string{image.Name}, Size: imageSize, Uid: &api.Int64Value{Value: labapp.User}}
}

func (images) ListImages(context.Context, *api.ListImagesRequest) (*api.ListImagesResponse, error) {
	response := &api.ListImagesResponse{}
	for _, image := range labapp.Images() {
		response.Images = append(response.Images, describeImage(image))
	}
	return response, nil
}

func (images) ImageStatus(_ context.Context, request *api.ImageStatusRequest) (*api.ImageStatusResponse, error) {
	if image, ok := findImage(request.Image.GetImage()); ok {
		return &api.ImageStatusResponse{Image: describeImage(image)}, nil
	}
	return &api.ImageStatusResponse{}, nil
}

// PullImage fails for the course's images too, as it does on kind: no registry has them.
func (images) PullImage(_ context.Context, request *api.PullImageRequest) (*api.PullImageResponse, error) {
	var names []string
	for _, image := range labapp.Images() {
		names = append(names, image.Name)
	}
	return nil, fmt.Errorf("failed to pull image %q: the embedded cluster has no registry and holds only %s; for other images, start the lab with --cluster kind",
		request.Image.GetImage(), strings.Join(names, ", "))
}

func (images) ImageFsInfo(context.Context, *api.ImageFsInfoRequest) (*api.ImageFsInfoResponse, error) {
	usage := []*api.FilesystemUsage{{FsId: &api.FilesystemIdentifier{Mountpoint: "/"}, UsedBytes: &api.UInt64Value{}, InodesUsed: &api.UInt64Value{}}}
	return &api.ImageFsInfoResponse{ImageFilesystems: usage, ContainerFilesystems: usage}, nil
}
