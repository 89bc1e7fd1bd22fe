// What is drawn. With none of these, it is a box or a sprite.
// variant: STARS | GRADIENT | MESH | SKINNED
// Where texels come from. With none of these, the whole part is one colour.
// variant: BANDS | TEXTURED | SHEET
// CUTOUT keeps clear texels out of the depth buffer. BACKDROP blends with a known colour, in place of the framebuffer.
// variant: CUTOUT | BACKDROP

#if defined(BANDS) || defined(MESH) || defined(SKINNED)
#define HAS_COLOR
#endif
#if defined(TEXTURED) || defined(SHEET)
#define HAS_TEXTURE
#endif
