export const en = {
  errors: {
    imageTooLarge: 'This picture has more than the limit of {limit} megapixels.',
    imageTooHeavy:
      'This picture would take {needed} MB of memory to open, and the limit is {limit} MB. Save it smaller, or as an ordinary JPEG.',
    notAnImage: 'This file is not a picture that we can use. Choose a JPEG, PNG, WebP, AVIF or HEIC photo.',
    imageDamaged: 'This picture is damaged or incomplete. Choose it again, or choose another.',
  },
} as const;
