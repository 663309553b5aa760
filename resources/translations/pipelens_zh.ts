<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>the output cannot be written (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last step is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window needs a display; the commands in pipelens --help do not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be written (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column %1 is there twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column “%1” was not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more cells than columns. With decimal commas, separate the cells by semicolons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene has no object “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot stand in the column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the column %1, or give every row in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no number %1: “%2” has %3, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a workbook. Save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row names the columns, as in vertex,world_x,world_y,world_z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no numbers to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be keys and values in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key “%1”; the nearest known one is “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be true or false, without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be a number, without quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the limits, %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be a list of %1 in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene has no such place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a closing quote is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not UTF-8: save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends before its last closing brace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON near “%1”: check the commas, brackets, numbers and straight double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file must be a JSON object, which begins with {</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this has no effect in the step&apos;s scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1 is newer than this Pipelens reads (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 20 million triangles in a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step&apos;s scene has no such object, vertex, face or pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a figure of this scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson has from 1 to %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such lesson or file; the nearest lesson is “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene is larger than the limit of 64 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nodes do not form a tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skins and morph targets are not applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the extension %1 is not supported: export the model without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only glTF version 2 can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this reaches past the end of its data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid glTF (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this has the wrong type for its use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is referred to, but does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no vertices in this .%1 file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the contents are those of a .%1 file: rename it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a mesh file must end in one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for this mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines, curves and faces of fewer than three corners are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the material “%1” is not defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some faces use texture coordinates or normals that the file lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines that begin with “%1” are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a face uses vertex 0, but OBJ counts from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only text OFF files in two or three dimensions can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points without finite coordinates are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the property “%1” is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PLY file begins with the word “ply”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh has more triangles than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mesh has more vertices than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is more data than the header counts, and it is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a coordinate is not a finite number below 1e30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a face uses vertex %1, but the number of vertices is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list cannot have the length %1 here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is too short for its count of %1: it is truncated or of another type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not expected here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a facet has fewer than three corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“endsolid” is missing, so the file may be truncated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a usable whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene in this picture is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a PNG file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this picture carries no Pipelens scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene file must say &quot;version&quot;: 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be a file&apos;s contents in Base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of %1 objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mesh takes exactly one of: shape, file, positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no effect on this shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the limit of 20 million triangles in a scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipelens does not open this kind of file, only: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an order is three of X, Y, Z or of x, y, z, with no two neighbours alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a face must be a list of at least three vertex numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be a vertex number from 0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each transform takes exactly one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this goes only with “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mesh needs at least one vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 colours for %2 vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scene is read from this file, so choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edge-on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degenerate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 axis is reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>face %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where w ≤ 0 the face has no picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slerp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slerp turns %1°; the angles turn %2°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture points: %1 transformed, %2 saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One face in %1 carries a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOV %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>far %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on to far %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other order gives the same result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other order puts the object out of sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertex %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimbal lock: only %1 counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near gimbal lock: little but %1 counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another object is already named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first Euler angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second Euler angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The third Euler angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object&apos;s last translation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factors along x, y and z. A negative one mirrors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Euler angles at which the tween ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tween</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the tween has gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the colours come from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By nz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where nz is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternate triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For one colour, and for meshes without their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat uses each triangle&apos;s normal; smooth interpolates the vertices&apos; normals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below 1 the object is glass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image on the mesh. Drop any image on the window to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latitude and longitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip v</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the image upside down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points on each face, turned by the same matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pips of a die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of the torus&apos;s tube.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segments W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps round the axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segments H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps from pole to pole, or round the tube.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>φ start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the sweep begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>φ sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the sweep goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>θ start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>θ sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pole on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis through the poles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep triangles of no area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At each pole, one triangle of every cell has no area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the sphere into its flat map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the camera stands, in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point that the camera looks at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction that is up in the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the view matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off: V is the identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None makes P the identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertical field of view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The full height that an orthographic camera sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever is closer than this is clipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever is farther than this is clipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The viewport&apos;s size in pixels, whatever the window&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose clip space and NDC the numbers are in. The picture stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which triangles are dropped, by their winding on the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pixel keeps its nearest fragment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth sorting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the triangles from far to near, as a painter would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How depth is stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>24-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reversed-z float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affine interpolation ignores w, and bends textures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perspective-correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How texels become a pixel&apos;s colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mipmapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverse: each pixel asks for its texel. Forward: each texel is thrown at the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the index list is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line strip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit indices wrap round after 65,535.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the triangles that is drawn, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many pixels wide the coarse grid is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the big pixels show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triangles&apos; exact edges over the pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel centres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pixel belongs to a triangle when its centre does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the wrong picture beside the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transforms multiplied in the order written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A transposed matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees passed as radians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wrong sense of rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera&apos;s pose instead of its inverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No divide by w</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dividing before clipping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y not flipped for the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near and far with the wrong sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong aspect ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normals carried by the model matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nz as the facing test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tiny near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affine interpolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edges, projected on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertices, projected on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QPainter fills the faces in the order of drawing, with no depth buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted from 0, in the order of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow on each face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the QPainter panel draws what culling drops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lays the CPU&apos;s wireframe on OpenGL&apos;s picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the object turning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axes of the stage&apos;s space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floor under the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera and what it can see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera&apos;s picture in a corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flat drawing of the frustum in the QPainter panel, with handles to drag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each object&apos;s own x, y and z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canvas axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screen&apos;s x and y, from the top left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows matrices as formulas instead of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the vector on the left, which transposes every matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost of the other order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the object would be with its transforms reversed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the new vertices of the selected face, and ghosts what is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the six planes have cut so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes and arcs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space axes, body axes, the line of nodes and the three angles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gimbal rings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ring for each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slerp and angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways to the same orientation, with their paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected face&apos;s corners, two edges and normal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge lengths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured in model space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z into the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows nz and zz with the other sign, so that front is negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>r, θ, φ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected vertex&apos;s radius and angles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the far half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops what is behind the object&apos;s centre: z &lt; 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eye is at the target, so the camera has no direction to look in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up is along the line of sight, so the picture has no top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near (%1) must be less than far (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height (%1) must be greater than 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near (%1) must be greater than 0 under perspective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fov (%1) must be between 0° and 180°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the axis of a rotation must not be zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a zero scale flattens the mesh, so its normals are lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the matrix has no inverse: it flattens the mesh, as a zero scale does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no object is named “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several objects are named “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parents form a loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the transforms make the mesh too large or too small to compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scene needs at least one object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NDC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w ≤ 0: it is not in front of the eye, so it is clipped and never divided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It falls outside the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It falls in column %1, row %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following vertex 0 until you pick one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex %1 of “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X, Y, Z: where the model&apos;s axes end up. O: where its origin does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>r, u, b: the camera&apos;s right, up and backward directions. e: the eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>c = 1/tan(FOV/2), a: width over height, n: near, f: far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>h: the height seen, a: width over height, n: near, f: far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W, H: the viewport&apos;s width and height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C, R: the grid&apos;s columns and rows. W, H: the viewport&apos;s width and height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number that a matrix can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix needs 16, 12 or 9 numbers, and this text has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This text is too long to be a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These commas could separate numbers or decimals. Write decimals with a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P puts the depth in front of the eye into w, and clipping keeps %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P fits the camera&apos;s box to the clip volume without changing w, and clipping keeps %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no projection P is the identity, and clipping keeps %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no projection P only adapts OpenGL&apos;s axes to this API, and clipping keeps %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x, y and z run from −1 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x and y run from −1 to 1, z from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x and y run from −1 to 1 with y down, z from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dividing by w makes far things small and the frustum a box: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without perspective, dividing by w does not make far things small: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each vertex starts in the mesh&apos;s own coordinates, with w = 1 so that a matrix can move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model matrix M scales, turns and moves the mesh to its place in the world.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view matrix V moves the whole world until the eye is at the origin, looking down −z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view matrix is switched off, so the eye is at the world&apos;s origin, looking down −z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The viewport stretches NDC to %1×%2 pixels from the top left; y already points down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The viewport stretches NDC to %1×%2 pixels from the top left, turning y to point down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rasteriser colours the pixels that each point or line falls on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triangle colours the pixels whose centres it covers, unless something nearer is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triangle colours the pixels whose centres it covers; with no depth test, the last one drawn wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: no triangle has been sent yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: the scale is zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is behind the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is closer than the near plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is beyond the far plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is off to the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: the camera is inside the object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: every face in view is culled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: every face in view is edge-on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn: the object is smaller than a pixel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw every triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn culling off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit near and far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim the camera at it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A perspective camera has a vertical FOV of 90°, near %1 and far %2. The viewport is %3 × %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform the cube: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down M. Where in the world is the vertex %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does each order take the vertex %1? Which one made the picture?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture shows %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A camera at %1 looks at %2, with y up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down V. Where in view space is the world point %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From view space to the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write down P. Take the view-space point %1 to clip space, NDC and the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which way does it face?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triangle&apos;s corners 0, 1 and 2 are at %1, %2 and %3 in view space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find zz and nz. Under perspective, is it a front face? Is nz right?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nz is wrong here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nz is right here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edge runs from %1 to %2 in clip space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut it at the near plane, z = −w. Give t and the new vertex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building a sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sphere has W = %1 segments round its axis and H = %2 from pole to pole. The seam and the poles repeat their vertices, and every cell is two triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count its vertices, its triangles, and the triangles of no area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices: (W + 1)(H + 1) = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangles: 2·W·H = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of no area: 2·W = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perspective-correct interpolation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along an edge, u runs from 0 at corner 0, where w = %1, to %2 at corner 1, where w = %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is u half-way between them on the screen? What would affine interpolation give?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first stage that differs is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, %2 of “%3”: %4 is %5, but should be %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gives the same numbers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known mistake explains these numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That explains this stage. Something else goes wrong later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers that differ: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers agree, within their rounding. Compared: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty cells, which were not compared: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a rotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix next to the vertex acts first, so the first transform belongs on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two transforms that do not commute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows were read as columns: rotations run backwards, and the translation ends up in w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a rotation or a translation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sin and cos take radians: multiply degrees by π/180.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A positive angle turns counter-clockwise, seen from the tip of the axis. The minus is on the wrong sine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V must undo the camera&apos;s pose, so that the eye ends up at the origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a camera that has been moved or turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P only copies the distance into w. It is the divide that makes far things small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a perspective projection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind the eye w is negative, and dividing by it throws a vertex to the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a triangle that reaches behind the eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of pixels count down from the top, so the viewport must turn y over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a picture whose top and bottom differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near and far are positive distances, although the camera looks down −z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a projection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect ratio is width over height. Any other stretches the picture along x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a projection and a viewport that is not square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An uneven scale tilts normals off their surface. They need the inverse transpose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a lit, slanted surface that is scaled unevenly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under perspective a face shows when it points at the eye, not when it points along z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes culling, perspective and a face seen at a slant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly all depth values are spent just behind the near plane, so surfaces farther off fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes perspective, the depth test and two surfaces close together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal steps on the screen are not equal steps on the surface: interpolate u/w and 1/w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes perspective and a slanted face with a texture or vertex colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scene does not show it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>translate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scale %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler angles %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the typed matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rotate %1° about %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This question needs a mesh of 1 to %1 faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which faces show?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which order made this picture?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex %1 is at %2 in the model. Where is it at the stage “%3”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front faces: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nowhere: w ≤ 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those are the back faces. Front faces run counter-clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the three Euler turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the child&apos;s matrix on the left of its parent&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they act as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each transform&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rotation in M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eye is added, not subtracted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rotation is not undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eye is subtracted after the rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>applied to y, as if the FOV were horizontal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near %1, far %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the signs in P&apos;s third row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P uses the whole FOV where it needs half of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P is left-handed: it looks down +z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are %1&apos;s conventions, not the scene&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z is not divided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divided by z instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth is NDC&apos;s z, not yet brought into 0…1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 and GIF need the program ffmpeg; PNG frames do not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is larger than the limit of %1 pixels a side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for a picture of this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is %1×%2, and the limit for a texture is %3×%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an image in a known format, such as PNG or JPEG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is damaged or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU rasteriser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QPainter: from the side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QPainter: from above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2×%3 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU overdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward mapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many edges to show: zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is written to the depth buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nearest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>farthest %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fragments for %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward: %1 holes, %2 repeated hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 texels thrown; inverse looks up %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hole: no texel landed here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mipmap %1 is thrown, to save time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without OpenGL there is nothing to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% agree with OpenGL: %2 of %3 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within %1/255</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Wrong: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With this mistake, nothing is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does it land?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask hides a result until you reveal it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axes of the three turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each turn carries the later turns&apos; axes along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body axes (intrinsic)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed axes (extrinsic)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>%1 (see pipelens --help)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not “%4”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the lessons, or prints one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a lesson&apos;s steps with their figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes exercises to work by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same number gives the same exercises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compares a student&apos;s numbers with the right ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the counts, bounds and warnings of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size takes a width and a height such as 1280x720, not “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o must name a file that ends in one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not go with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes a picture, an animation or a table to -o OUT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write: PNG, SVG, PDF, MP4, GIF or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which panels to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model, world, view, clip, ndc, screen (the default), pixels, a number from 0 to 6, all, or saved for the file&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws this step of a lesson, given in place of FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh alone as the camera sees it, on a transparent background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of lines and text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the stage&apos;s sentence and matrices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves out the titles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves the scene out of a PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A video, or numbered PNG frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a CSV file lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints every vertex at every stage, and every face&apos;s verdicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON, or CSV with a row for each vertex, or CSV with a row for each face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws with the CPU rasteriser instead of OpenGL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE is a scene, a mesh or a PNG that Pipelens exported. Each command has its own --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet %1: answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column vectors, a right-handed world, OpenGL&apos;s clip space. The screen&apos;s origin is at the top left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphics driver refused the shader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a number such as 1000 or -2.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save screenshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet of all stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turntable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU rasteriser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the height to the figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Titles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stage&apos;s sentence and matrices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the scene in the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropping the picture on Pipelens brings the scene back. It names mesh and texture files, but holds neither their contents nor absolute paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check homework…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your lesson has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson&apos;s title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step&apos;s title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown. {front} or {vertex.ndc} quotes a figure from the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this step?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a scene that shows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type it, or click in the right-hand panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which order made this picture?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is not complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Not yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely mistake: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag or press W, A, S, D to turn; with Shift, to pan. Click to select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without OpenGL, this scene&apos;s edited shaders do not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edited shader does not compile. The last good one is drawing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edited shader matches the CPU&apos;s picture: %1% of the pixels agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edited shader no longer matches the CPU&apos;s picture: %1% of the pixels agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the near plane to the middle of the face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces in = outside + culled + drawn. Cut faces are among the drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex %1 is inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex %1 is outside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The six tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut through it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The face after each plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the three turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new order changes the angles, not the object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the tween</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quaternion (w, x, y, z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One turn about an axis (x, y, z)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun, earth and moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate %1° about %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transforms: the top one acts first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to reorder, or press Alt+Up and Alt+Down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch a transform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler angles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes rows of numbers, or a matrix in GLM, GLSL, NumPy, three.js or LaTeX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sixteen floats of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertex at every stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row-major (C, NumPy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column-major (OpenGL, GLM)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isometric view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the winding of the selected face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden surfaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Culling alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth sorting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell a b over c d: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2 triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of no area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2 vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius, angles and poles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere, poles on z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sphere, poles on y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of the two spheres to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 bits can name 65,536 vertices. The last %1 wrap round to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 bits are enough up to 255×255 segments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell&apos;s triangles in two colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored depth against distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>far %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest gap it can resolve there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try two close planes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no projection, depth is (z + 1) / 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The object&apos;s centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not between near and far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: distance %2, stored depth %3, smallest gap %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next surface (dashed) is %1 away: they z-fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next surface (dashed) is %1 away: the buffer tells them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fragment shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL is not in use. The CPU rasteriser makes no calls and runs no shaders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more calls are not listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a call for its control. Calls in italics were made once, not every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle %1 of face %2 (vertices %3, %4, %5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrected by 1/w: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point or line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth %1, not tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth %1: passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth %1: fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pixel&apos;s history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the triangles in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the Pixels stage, click a pixel for its history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing covers this pixel&apos;s centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fragments: %1. Final colour: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open an image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image: NASA Visible Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build has no picture of the Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 texels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too large for this GPU, so OpenGL draws it at %1×%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward mapping needs a texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh has no texture coordinates, so they are projected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The faces on the flat texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This short cut disagrees with OpenGL.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>facing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted from 0, in the order of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z of the face&apos;s unit normal in view space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>z of (p1 − p0) × (p2 − p0) in view space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What OpenGL decides, from the winding on the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 front, %2 back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 edge-on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nz calls %1 front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≠ wrong: nz %1, zz %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No copy can be kept in case of a crash: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipelens ended with an unsaved scene, last changed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes and meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your scene has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous or next stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a vertex or a face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the object, or orbit before Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn and zoom the panel that has the focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave presenter mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Pipelens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how a 3D mesh becomes pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built with Qt %1, GLM and tinygltf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture of the Earth is from NASA Visible Earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Korean and Chinese translations are model-written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mesh file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save with meshes and textures inside…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame the picture again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presenter mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spotlight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NDC z runs from −1 to 1, and y points up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NDC z runs from 0 to 1, which changes P&apos;s third row. Metal and WebGPU do the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NDC z runs from 0 to 1 and y points down, which changes P&apos;s second and third rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position and scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye, projection and API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour and light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be drawn: %1. The last good picture stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tetrahedron</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to stop anywhere between two stages.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pipelens::Text</name>
    <message>
        <source>there is not enough memory</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
