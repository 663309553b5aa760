#version 330 core
// Runs once for each pixel that a triangle covers, with the vertex shader's outputs interpolated.

in vec3 vertexColor;
in vec2 texCoord;
in vec3 viewNormal;
in vec3 viewOffset;
in float w;

uniform vec4 objectColor;
uniform vec3 towardsLight;
uniform float ambientLight;
uniform sampler2D image;

out vec4 pixel;

float light(vec3 normal) {
    float cosine = dot(normal, towardsLight) / max(length(normal), 1e-18);
    return ambientLight + (1 - ambientLight) * abs(cosine);
}

void main() {
    vec3 tint = vertexColor;
    vec2 st = texCoord;
#ifdef AFFINE
    tint /= w;
    st /= w;
#endif

    vec3 color = objectColor.rgb;
#ifdef VERTEX_COLORS
    color *= tint;
#endif
#ifdef TEXTURE
    // Mipmap n suits a pixel that is 2^n texels across.
    vec2 size = vec2(textureSize(image, 0));
    float texelsAcross = max(length(dFdx(st) * size), length(dFdy(st) * size));
    color *= textureLod(image, st, log2(max(texelsAcross, 1))).rgb;
#endif
#ifdef SMOOTH_LIGHTING
    color *= light(viewNormal);
#endif
#ifdef FLAT_LIGHTING
    // The steps to the next pixel across and up both lie in the triangle's plane.
    color *= light(cross(dFdx(viewOffset), dFdy(viewOffset)));
#endif
    pixel = vec4(color * objectColor.a, objectColor.a);
}
