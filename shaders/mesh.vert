#version 330 core
// Runs once for each vertex. The words after #ifdef are defined for the draw calls that need them.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec2 uv;

uniform mat4 clipFromModel; // P * V * M
uniform mat4 viewFromModel; // V * M
uniform mat3 normalMatrix;  // the inverse transpose of V * M
uniform mat4 cutFromModel;  // the camera's P * V * M, while an observer looks on
uniform bool flipV;

out vec3 vertexColor;
out vec2 texCoord;
out vec3 viewNormal;
out vec3 viewOffset;
out float w;
#ifdef CUT
out float gl_ClipDistance[6];
#endif

void main() {
    gl_Position = clipFromModel * vec4(position, 1);

    vertexColor = color;
    texCoord = vec2(uv.x, flipV ? uv.y : 1 - uv.y); // images start with their top row
    viewNormal = normalMatrix * normal;
    viewOffset = mat3(viewFromModel) * position;
    w = gl_Position.w;

#ifdef AFFINE
    // Interpolation divides by w to correct for perspective. This undoes that.
    vertexColor *= w;
    texCoord *= w;
#endif
#ifdef CUT
    vec4 cut = cutFromModel * vec4(position, 1);
    for (int axis = 0; axis < 3; ++axis) {
        gl_ClipDistance[2 * axis] = cut.w + cut[axis];
        gl_ClipDistance[2 * axis + 1] = cut.w - cut[axis];
    }
#endif
}
