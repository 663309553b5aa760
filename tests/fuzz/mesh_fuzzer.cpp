// Reads each input as a mesh file in the format that $PIPELENS_FUZZ_FORMAT names. An OBJ's `mtllib a.mtl` is
// the input again, so that material libraries are fuzzed with it.
#include "core/io/mesh/mesh_file.h"
#include "tests/support/mesh_rules.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pipelens;
    static const QString path = "/no/such/folder/a." + qEnvironmentVariable("PIPELENS_FUZZ_FORMAT", "obj");
    const QByteArray bytes(reinterpret_cast<const char*>(data), qsizetype(size));

    Loading loading;
    loading.embedded = {
        {path, bytes}, {"/no/such/folder/a.mtl", bytes}, {"/no/such/folder/a.png", "picture"}};
    loading.decodeImage = [](const QByteArray&) -> Result<TexturePtr> {
        return std::make_shared<const Texture>();
    };
    const Result<MeshPtr> mesh = readMesh(path, loading);
    const std::string broken = mesh ? test::brokenMeshRule(**mesh) : "";
    if (!broken.empty() || (!mesh && mesh.problem().cause.empty()))
        qFatal("bad result: %s", broken.c_str());
    return 0;
}
