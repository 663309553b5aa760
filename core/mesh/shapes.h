// The built-in meshes. Every face runs counter-clockwise seen from outside, or from +z if the shape is flat.
#pragma once

#include "core/mesh/mesh.h"

namespace pipelens {

enum class ShapeKind {
    Cube,        ///< spans −1…1; its faces are +z (white), −z (red), +x, −x, +y, −y
    Tetrahedron, ///< regular, of edge 1, centred on its centroid, apex on +z
    Sphere,
    Triangle, ///< equilateral, in z = 0, its corners 1 from the origin
    Torus,    ///< quads, about z
    Plane,    ///< one quad spanning −1…1 in z = 0
    Ring,     ///< a slim torus in the colours of the hue circle; only `radius` changes it
};

enum class PoleAxis { Z, Y };

struct Shape {
    ShapeKind kind = ShapeKind::Cube;
    double radius = 1;       ///< of the sphere, or of the circle that a tube follows
    double tube = 0.4;       ///< the radius of the torus's tube
    int widthSegments = 20;  ///< round the sphere's or torus's axis
    int heightSegments = 20; ///< from pole to pole, or round the tube

    // The sphere's alone. φ runs east round the pole; θ runs south from it and stops at 180°.
    double phiStart = 0;
    double phiSweep = 360;
    double thetaStart = 0;
    double thetaSweep = 180;
    PoleAxis pole = PoleAxis::Z;
    bool keepPoles = true; ///< keep the triangles of no area
    double unroll = 0;     ///< at 1, a flat map of 4 by 2 radii, centred and facing +z

    bool operator==(const Shape&) const = default;
};

MeshData makeShape(const Shape& shape);

/// What makeShape would make, without making it.
std::size_t triangleCount(const Shape& shape);

/// θ of a row of the sphere's vertices, in degrees. The sweep stops at the far pole.
double sphereTheta(const Shape& shape, std::size_t row);

/// The point at these angles, in degrees, on the sphere as far as it is unrolled.
Vec3 spherePoint(const Shape& shape, double theta, double phi);

} // namespace pipelens
