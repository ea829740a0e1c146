export const GRADES = ['inferior', 'ordinary', 'superior'] as const;
