// A picture is drawn in the unit disc. One more matrix lays that disc in a face,
//     model = centre + r·(x·along + y·across),   r the largest radius that fits,
// and from there it goes the way of any vertex. The face is tested first: one that does not show costs a
// determinant instead of all its picture's points.
#include "core/pipeline/guides/face_pictures.h"

#include "core/math/transforms.h"
#include "core/pipeline/clip_planes.h"
#include "core/pipeline/submit.h"

namespace pipelens {
namespace {

/// On a mesh whose pictures would have more points than this, only some faces carry one.
constexpr std::size_t picturePointBudget = 30'000;
constexpr int pointsOfAPip = 20;

struct FlatPicture {
    std::vector<Vec3> points;
    std::vector<std::vector<int>> patches; ///< convex; without any, the points are a ring of hues
    bool outlined = false;
};

void addCirclePoints(FlatPicture& picture, const Vec2& centre, double radius, int count) {
    for (int step = 0; step < count; ++step) {
        const double degrees = 360.0 * step / count;
        picture.points.emplace_back(centre + radius * Vec2(cosDegrees(degrees), sinDegrees(degrees)), 0);
    }
}

FlatPicture pipsPicture(int number) {
    FlatPicture picture;
    const auto addPip = [&](const Vec2& centre) {
        std::vector<int>& patch = picture.patches.emplace_back();
        for (int corner = 0; corner < pointsOfAPip; ++corner)
            patch.push_back(int(picture.points.size()) + corner);
        addCirclePoints(picture, centre, 0.18, pointsOfAPip);
    };
    if (number % 2 == 1)
        addPip({0, 0});
    const std::array<Vec2, 3> pairs{Vec2(0.52, 0.52), Vec2(-0.52, 0.52), Vec2(0.52, 0)};
    for (int pair = 0; pair < number / 2; ++pair) {
        addPip(pairs[pair]);
        addPip(-pairs[pair]);
    }
    return picture;
}

FlatPicture letterPicture() {
    constexpr double side = 0.55, top = 0.65, bar = 0.41, joint = 0.17;
    return {{{-side, top, 0},
             {side, top, 0},
             {side, bar, 0},
             {-joint, -bar, 0},
             {side, -bar, 0},
             {side, -top, 0},
             {-side, -top, 0},
             {-side, -bar, 0},
             {joint, bar, 0},
             {-side, bar, 0}},
            {{0, 1, 2, 9}, {8, 2, 3, 7}, {7, 4, 5, 6}},
            true};
}

/// Pips come in six pictures, the others in one.
std::vector<FlatPicture> flatPictures(FacePicture kind) {
    std::vector<FlatPicture> pictures;
    for (int number = 1; kind == FacePicture::Pips && number <= 6; ++number)
        pictures.push_back(pipsPicture(number));
    if (kind == FacePicture::Letter)
        pictures.push_back(letterPicture());
    if (kind == FacePicture::Ring)
        addCirclePoints(pictures.emplace_back(), {0, 0}, 0.68, 360);
    return pictures;
}

/// From the unit disc into a face; z follows the normal. Unset for a face of no area.
std::optional<Mat4> modelFromDisc(const MeshData& mesh, std::size_t face) {
    const Vec3 normal = unitOrZero(newellNormal(mesh, face));
    const Vec3 centre = faceCentre(mesh, face);
    const auto corners = mesh.face(face);
    double radius = std::numeric_limits<double>::infinity();
    Vec3 across(0);
    for (std::size_t corner = corners.size(); corner-- > 0;) {
        const Vec3& from = mesh.positions[corners[corner]];
        const Vec3& to = mesh.positions[corners[(corner + 1) % corners.size()]];
        if (const Vec3 inwards = unitOrZero(glm::cross(normal, to - from)); inwards != Vec3(0)) {
            radius = std::min(radius, std::abs(glm::dot(centre - from, inwards)));
            across = inwards; // the picture stands on the first edge
        }
    }
    if (across == Vec3(0))
        return std::nullopt;
    return Mat4(Vec4(radius * glm::cross(across, normal), 0), Vec4(radius * across, 0),
                Vec4(radius * normal, 0), point(centre));
}

void drawFlatPicture(const Pen& pen, const FlatPicture& picture, const Stroke& stroke, double opacity) {
    for (const std::vector<int>& patch : picture.patches) {
        std::vector<Vec3> corners;
        corners.reserve(patch.size());
        for (const int corner : patch)
            corners.push_back(picture.points[corner]);
        pen.fill(corners, stroke, opacity);
    }
    if (picture.outlined)
        pen.loop(picture.points, stroke);
    if (!picture.patches.empty())
        return;
    // The ring grows thinner with its size on the picture, so that small ones stay rings.
    const std::size_t count = picture.points.size();
    const auto centre = pen.place(Vec3(0)), right = pen.place({1, 0, 0}), top = pen.place({0, 1, 0});
    const double size =
        centre && right && top ? std::max(glm::distance(*centre, *right), glm::distance(*centre, *top)) : 100;
    for (std::size_t step = 0; step < count; ++step) {
        const double hue = 360.0 * double(step) / double(count);
        const Vec3 color = 0.5 + 0.5 * Vec3(cosDegrees(hue), cosDegrees(hue - 120), cosDegrees(hue + 120));
        pen.line({picture.points[step], picture.points[(step + 1) % count]},
                 {.width = std::clamp(size / 16, 0.6, 4.0) * opacity, .color = Rgba::of(color * 0.85)});
    }
}

} // namespace

int pipsFacing(const Vec3& normal) {
    const Vec3 size = glm::abs(normal);
    const int axis = size.z >= std::max(size.x, size.y) ? 2 : size.x >= size.y ? 0 : 1;
    const int pips = std::array{2, 3, 1}[axis];
    return normal[axis] > 0 ? pips : 7 - pips;
}

PictureCounts addFacePictures(Guides& guides, const Shot& shot, PanelKind panel) {
    std::size_t wanted = 0;
    for (const Shot::Placed& placed : shot.objects) {
        const Object& object = shot.scene->objects[placed.object];
        if (object.picture != FacePicture::None)
            wanted += object.mesh->faceCount() * flatPictures(object.picture).back().points.size();
    }
    if (wanted == 0)
        return {};
    const std::size_t stride = (wanted + picturePointBudget - 1) / picturePointBudget;

    PictureCounts counts;
    Stroke stroke{.width = 0.6};
    if (panel == PanelKind::Solid || shot.scene->show.fill)
        stroke.color = Rgba{20, 24, 32, 255};
    for (const Shot::Placed& placed : shot.objects) {
        const Object& object = shot.scene->objects[placed.object];
        const std::vector<FlatPicture> pictures = flatPictures(object.picture);
        if (pictures.empty())
            continue;
        const WireJob job = wiresOf(shot, placed).job;
        const Cull cull = shot.scene->cullOfSolid(object);
        for (std::size_t face = 0; face < object.mesh->faceCount(); face += stride) {
            const auto disc = modelFromDisc(object.mesh->data(), face);
            if (!disc)
                continue;
            const FlatPicture& picture = pictures[(pipsFacing(Vec3((*disc)[2])) - 1) % pictures.size()];
            const Mat4 matrix = job.clipFromModel * *disc;
            const double facing = facingDeterminant(matrix[3], matrix[3] + matrix[0], matrix[3] + matrix[1]);
            const bool front = facing > 0;
            const bool cutAway = job.cutBy && outcode(*job.cutBy * (*disc)[3]) != 0;
            if (facing == 0 || cull == (front ? Cull::Front : Cull::Back) || cutAway) {
                counts.saved += picture.points.size();
                continue;
            }
            counts.transformed += picture.points.size();
            // A little towards the viewer, or it would fight its face for the depth buffer.
            const bool mirrored = glm::determinant(Mat3(placed.litFromModel)) < 0;
            const Mat4 lift = translation({0, 0, front != mirrored ? 0.01 : -0.01});
            drawFlatPicture(Pen(guides, matrix * lift), picture, stroke,
                            front || cull == Cull::Front ? 1 : 0.35);
        }
    }
    if (shot.scene->show.pictureCount)
        guides.notes.push_back(
            Text::tr("Picture points: %1 transformed, %2 saved").arg(counts.transformed).arg(counts.saved));
    if (stride > 1)
        guides.notes.push_back(Text::tr("One face in %1 carries a picture").arg(stride));
    return counts;
}

} // namespace pipelens
