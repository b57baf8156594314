/** The size at which the server keeps a photo. */
const LONGEST_SIDE = 1600;

/** An upright JPEG that a slow network can carry. What the browser cannot read, such as HEIC, goes as it is. */
export async function shrinkPhoto(file: Blob): Promise<{ blob: Blob; canPreview: boolean }> {
  try {
    const bitmap = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
    const canvas = document.createElement('canvas');
    canvas.width = Math.round(bitmap.width * scale);
    canvas.height = Math.round(bitmap.height * scale);
    const context = canvas.getContext('2d');
    if (!context) return { blob: file, canPreview: true };
    // JPEG would turn transparent parts black.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    bitmap.close();
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.88));
    return { blob: blob ?? file, canPreview: true };
  } catch {
    return { blob: file, canPreview: false };
  }
}
