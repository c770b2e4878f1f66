@INPUTS@@POSE@
Corner this_corner() {
    Corner corner;
    @READS@
    return corner;
}

#if TESSELLATE
out Corner mesh_corner;

void main() {
    mesh_corner = this_corner();
}
#endif
